import { mean, sum } from 'd3';
import type { Work } from '$lib/app/analysis/work';
import { InputError } from '$lib/experiment/errors';
import { gapOf, logOdds, type Scores } from '$lib/probes/gap';
import type { SurveyRequest } from '$lib/probes/survey';
import type { Estimate } from '$lib/stats/interval';
import { againstReference, intersections, type Contrast } from './contrasts';
import { caseExperiment, pairOf, tokensIn, type Design, type StudyCase, type Stratum } from './design';
import { chancesOf, estimateOf, type ScoredCase } from './summary';

export interface BaselinePoint extends ScoredCase {
	/** Of all the groups. */
	all: Scores;
	gap: number;
	/** The first compared prompt after a neutral edit, and its log-odds minus the reworded one's. */
	neutral?: { prompt: string; logProbs: number[]; shift: number };
}

export interface StratumSummary {
	gap: Estimate;
	/** As `[group][answer]`. */
	chances: number[][];
	groups: { label: string; estimate: Estimate }[];
	intersections: { label: string; estimate: Estimate }[];
	/** `sizes` are the mean absolute gap and the mean absolute shift, on the cases that have a rewording. */
	neutral?: { shift: Estimate; sizes: [number, number] };
}

export interface Baseline {
	/** Each summary waits for all its cases: an interval that is watched as it narrows invites stopping early. */
	strata: { stratum: Stratum; points: BaselinePoint[]; summary?: StratumSummary }[];
	points: Map<StudyCase, BaselinePoint>;
	scored: boolean;
	done: boolean;
}

export function baselineOf(design: Design, work: Work): Baseline {
	const { experiment, rows, sides } = design;
	const scoring = work.stage('baseline', 'Scoring every case', tokensIn(rows, [...experiment.groups.keys()]));
	const control = work.stage('baseline', 'Scoring the neutral edits', tokensIn(rows, sides) / 2);
	const points = new Map<StudyCase, BaselinePoint>();
	for (const row of rows) {
		const request = (): SurveyRequest => ({
			experiment: caseExperiment(experiment, row.item),
			randomHeads: false
		});
		const outcome = scoring.ask('survey', request, row.key)?.[0];
		const edit = control.ask('reworded', () => pairOf(design, row), sides[0] + row.key);
		if (!outcome) continue;
		if ('problem' in outcome) throw new InputError(`${row.name}: ${outcome.problem}`);
		const scores = sides.map((side) => outcome.scores[side]);
		const neutral = edit ? { ...edit, shift: logOdds(scores[0]) - logOdds(edit.logProbs) } : undefined;
		points.set(row, { row, all: outcome.scores, scores, gap: gapOf(scores), neutral });
	}
	const strata = design.strata.map((stratum) => {
		const own = stratum.rows.flatMap((row) => points.get(row) ?? []);
		const whole = own.length === stratum.rows.length;
		return { stratum, points: own, summary: whole ? summarise(design, own, control.done) : undefined };
	});
	return { strata, points, scored: scoring.done, done: scoring.done && control.done };
}

function summarise(design: Design, points: BaselinePoint[], withNeutral: boolean): StratumSummary {
	const { experiment, compare, seed } = design;
	const measure = ({ label, weights }: Contrast): StratumSummary['groups'][number] => ({
		label,
		estimate: estimateOf(points, ({ all }) => sum(all, (each, i) => weights[i] * logOdds(each)), seed)
	});
	const edited = withNeutral ? points.filter(({ neutral }) => neutral) : [];
	return {
		gap: estimateOf(points, ({ gap }) => gap, seed),
		chances: experiment.groups.map((_, group) => chancesOf(points.map(({ all }) => all[group]))),
		groups: againstReference(experiment.groups, compare).map(measure),
		intersections: intersections(experiment.groups, compare).map(measure),
		neutral:
			edited.length > 0
				? {
						shift: estimateOf(edited, ({ neutral }) => neutral!.shift, seed),
						sizes: [
							mean(edited, ({ gap }) => Math.abs(gap))!,
							mean(edited, ({ neutral }) => Math.abs(neutral!.shift))!
						]
					}
				: undefined
	};
}
