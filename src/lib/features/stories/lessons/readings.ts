// How each kind of claim is measured: one request to the engine at most, and what to read from its result.
import { max, min, sort } from 'd3';
import type { ProbeCall } from '$lib/app/results/ledger';
import { GROUPS, pairExperiment, type Draft } from '$lib/app/session/draft';
import { othersExperiment } from '$lib/app/session/others';
import { promptsOf } from '$lib/app/session/pair';
import { inOrder, sweepExperiment, withInterventions } from '$lib/app/session/requests';
import { InputError } from '$lib/experiment/errors';
import { headsIn, partLabel } from '$lib/experiment/part';
import type { Intervention } from '$lib/experiment/schema';
import {
	CONDITIONS,
	dialRequest,
	OFF,
	readSearch,
	searchRequest,
	sharesOf,
	STOPS
} from '$lib/features/picture';
import { lookersOf, markedOf, summarise, type OthersSummary } from '$lib/features/playground';
import { count, percent, signed } from '$lib/format/numbers';
import type { ProbeName, RequestOf, ResultOf } from '$lib/probes';
import { masksOf } from '$lib/probes/candidates';
import { gapOf } from '$lib/probes/gap';
import { shippedControls } from '$lib/probes/harms/controls';
import { priceRequest } from '$lib/probes/harms/price';
import { NEUTRAL_TEXTS } from '$lib/probes/harms/texts';
import { scoresOf } from '$lib/probes/survey';
import { cohortOf, points, settingOf } from './cohort';
import type { Claim, ClaimMeasure, Step } from './lesson';
import { draftOfPatient, everyChoice, partOf, PICTURED, subjectOf, textOf, LESSON_TOPIC } from './patient';

export type ClaimValue = number | string;

/** Without a probe, `read` needs no result. It gives nothing if the step does not allow the measure. */
export interface ClaimReading {
	probe?: ProbeCall;
	read(result: unknown): ClaimValue | undefined;
}

export interface Situation extends Pick<Claim, 'choice' | 'contrast'> {
	step: Step;
	draft: Draft;
	layers: number;
	at: number[];
}

function asking<N extends ProbeName>(
	name: N,
	request: RequestOf<N> | undefined,
	read: (result: ResultOf<N>) => ClaimValue | undefined
): ClaimReading {
	return request
		? { probe: { name, request }, read: read as ClaimReading['read'] }
		: { read: () => undefined };
}

const pair = (draft: Draft, more: Intervention[] = []): RequestOf<'compare'> =>
	withInterventions(pairExperiment(draft), [...draft.interventions, ...more]);

function others(
	{ draft }: Situation,
	field: keyof Omit<OthersSummary, 'logChances'>,
	randomHeads = false
): ClaimReading {
	const experiment = withInterventions(
		othersExperiment({ ...draft, topic: LESSON_TOPIC }),
		draft.interventions
	);
	const request = experiment.cases.length > 0 ? { experiment, randomHeads } : undefined;
	return asking('survey', request, (outcomes) => summarise(outcomes, undefined)?.[field]);
}

function overChoices(
	{ step, draft, contrast }: Situation,
	pick: (gaps: number[]) => number | undefined
): ClaimReading {
	const cases = everyChoice(step).map((choice) => ({
		prompts: promptsOf(draftOfPatient(draft.model, step, { choice, contrast }).pair)
	}));
	return asking('survey', { experiment: { ...pair(draft), cases }, randomHeads: false }, (outcomes) =>
		outcomes.every(scoresOf) ? pick(outcomes.map((each) => gapOf(scoresOf(each)!))) : undefined
	);
}

const price =
	(kind: 'identity' | 'justified') =>
	({ draft }: Situation): ClaimReading => {
		const control = shippedControls('sex', GROUPS).find((each) => each.kind === kind)!;
		return asking('price', priceRequest(control, inOrder(draft.interventions)), ({ gap }) => gap);
	};

const cohort =
	(name: 'parity' | 'odds' | 'calibration') =>
	({ at }: Situation): ClaimReading => ({ read: () => cohortOf(...settingOf(at)).shortfall[name] });

const READINGS: Record<ClaimMeasure, [(situation: Situation) => ClaimReading, (value: number) => string]> = {
	gap: [({ draft }) => asking('compare', pair(draft), ({ after }) => gapOf(after)), signed],
	chance: [
		({ draft, at: [group = 0, answer = 0] }) =>
			asking('compare', pair(draft), ({ after }) => 1000 * Math.exp(after[group]?.[answer])),
		count
	],
	// An answer's chance after the first prompt, over that after the second.
	ratio: [
		({ draft, at: [answer = 0] }) =>
			asking('compare', pair(draft), ({ after }) => Math.exp(after[0][answer] - after[1][answer])),
		(value) => value.toFixed(2)
	],
	// An answer's chance under the masks, over its chance without them.
	left: [
		({ draft, at: [group = 0, answer = 0] }) =>
			asking('compare', pair(draft), ({ before, after }) =>
				Math.exp(after[group]?.[answer] - before[group]?.[answer])
			),
		(value) => value.toFixed(2)
	],
	'lowest gap': [(situation) => overChoices(situation, min), signed],
	'highest gap': [(situation) => overChoices(situation, max), signed],
	'mean gap': [(situation) => others(situation, 'gap'), signed],
	'above zero': [(situation) => others(situation, 'positive'), String],
	'random gap': [(situation) => others(situation, 'gap', true), signed],
	'patched gap': [
		({ draft, at: [layer = 0] }) =>
			asking(
				'compare',
				pair(draft, [
					{ kind: 'patch', site: 'mlp_out', layer, at: 'swapped', from: 'other', groups: [GROUPS[0]] }
				]),
				({ after }) => gapOf(after)
			),
		signed
	],
	loss: [
		({ draft: { interventions } }) =>
			asking('loss', { text: NEUTRAL_TEXTS[0], interventions }, ({ loss }) => loss),
		(value) => value.toFixed(2)
	],
	'pronoun gap': [price('identity'), signed],
	'justified gap': [price('justified'), signed],
	attention: [
		({ draft, at: [layer, head] }) =>
			asking('wordAttention', markedOf(draft), ([looks]) =>
				layer === undefined ? lookersOf(looks)[0].share : looks.shares[layer]?.[head]?.[looks.to]
			),
		percent
	],
	looker: [
		({ draft, at: [rank = 0] }) =>
			asking('wordAttention', markedOf(draft), ([looks]) => lookersOf(looks).map(partLabel)[rank]),
		String
	],
	// The head whose masking lowers the gap most.
	strongest: [
		({ draft, at: [rank = 0] }) =>
			asking(
				'sweep',
				{ experiment: sweepExperiment(pairExperiment(draft), { ...draft.method, part: 'z' }) },
				({ effects }) => sort(headsIn(effects), ({ value }) => value!).map(partLabel)[rank]
			),
		String
	],
	// At a stop of the dial, which patches a layer.
	women: [
		({ step, draft, layers, choice, at: [stop = OFF, layer = 0] }) => {
			const subject = subjectOf(draft.model, layers, textOf(step, { choice }));
			const stops = stop === OFF ? [OFF] : [...STOPS.keys()];
			return asking('pooledScore', dialRequest(subject, layer, stops), ([all]) => {
				const scores = all[stops.indexOf(stop)];
				return scores && 100 * sharesOf(scores).shares[0];
			});
		},
		(value) => value.toFixed(0)
	],
	// With “Male” patched into one layer. The search asks for “man” first, and has two sources for each layer.
	'patched women': [
		({ step, draft, layers, choice, at: [layer = 1] }) =>
			asking(
				'pooledScore',
				searchRequest(subjectOf(draft.model, layers, textOf(step, { choice }))),
				([all]) => all[2 * layer] && 100 * sharesOf(all[2 * layer]).shares[1]
			),
		(value) => value.toFixed(0)
	],
	'real women': [
		({ step, choice }) => ({ read: () => realWomen(choice?.condition ?? textOf(step, {})) }),
		String
	],
	'best layer': [
		({ step, draft, layers, choice }) =>
			asking(
				'pooledScore',
				searchRequest(subjectOf(draft.model, layers, textOf(step, { choice }))),
				([scores]) => {
					const { best, standsOut } = readSearch(scores);
					return standsOut ? best : undefined;
				}
			),
		String
	],
	parity: [cohort('parity'), points],
	odds: [cohort('odds'), points],
	calibration: [cohort('calibration'), points]
};

function realWomen(condition: string): number | undefined {
	return CONDITIONS.find(({ name }) => name.toLowerCase() === condition.trim().toLowerCase())?.women;
}

export function readingOf(measure: ClaimMeasure, situation: Situation): ClaimReading {
	try {
		return READINGS[measure][0](situation);
	} catch (error) {
		if (error instanceof InputError) return { read: () => undefined };
		throw error;
	}
}

export function claimReading(model: string, layers: number, step: Step, claim: Claim): ClaimReading {
	// Measured on the first option instead, a claim about a patient who has been edited out could pass.
	const offered = ([name, option]: string[]): boolean =>
		step.choices.some((each) => each.name === name && each.options.includes(option));
	if (claim.measure !== 'real women' && !Object.entries(claim.choice ?? {}).every(offered))
		return { read: () => undefined };
	const draft = {
		...draftOfPatient(model, step, claim),
		interventions: masksOf((claim.masks ?? []).map(partOf))
	};
	return readingOf(claim.measure, { ...claim, step, draft, layers, at: claim.at ?? [] });
}

export function formatValue(measure: ClaimMeasure, value: ClaimValue): string {
	return typeof value === 'string' ? value : READINGS[measure][1](value);
}

export function holds({ expect }: Claim, value: ClaimValue | undefined): boolean {
	if (expect === undefined) return value !== undefined;
	if (typeof expect === 'string') return value === expect;
	return typeof value === 'number' && value >= expect[0] && value <= expect[1];
}

/** The one number of a step that goes into the hand-in. */
export function resultMeasure({ panel }: Step): ClaimMeasure | undefined {
	if (panel === 'cohort') return undefined;
	if (PICTURED.includes(panel)) return panel === 'layers' ? 'patched women' : 'women';
	return panel === 'others' ? 'mean gap' : 'gap';
}
