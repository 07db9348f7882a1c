// How each kind of claim is measured, from the results that are at hand.
import { greatest, max, min, sort } from 'd3';
import type { Find } from '$lib/app/results/ledger';
import { headOf } from '$lib/app/route/route-chart';
import { arrivalOf, LITTLE_GAP, routeInWords } from '$lib/app/route/route-sentence';
import { isEncoder } from '$lib/app/session/answer-origins';
import { GROUPS, pairExperiment, type Draft } from '$lib/app/session/draft';
import { labelsOf } from '$lib/app/session/labels';
import { othersExperiment } from '$lib/app/session/others';
import { promptsOf } from '$lib/app/session/pair';
import { draftPrices, wholePrices } from '$lib/app/session/price';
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
import {
	checkGap,
	lookersOf,
	markedOf,
	summarise,
	whatChanged,
	whatMoved,
	type OthersSummary
} from '$lib/features/playground';
import { count, percent, signed, wholePercent } from '$lib/format/numbers';
import { masksOf } from '$lib/probes/candidates';
import type { Comparison } from '$lib/probes/compare';
import { gapOf, meanLogChances } from '$lib/probes/gap';
import { shippedControls } from '$lib/probes/harms/controls';
import { harmsOf, inBrief } from '$lib/probes/harms/harms';
import { priceRequest } from '$lib/probes/harms/price';
import { controlLines } from '$lib/probes/harms/price-lines';
import { NEUTRAL_TEXTS } from '$lib/probes/harms/texts';
import { scoresOf } from '$lib/probes/survey';
import type { Route } from '$lib/probes/trace/route';
import { changesOf, menuOf } from '../challenge/menu';
import { challengeScore } from '../challenge/score';
import { distinctGroups, groupChances } from '../groups';
import type { Scene } from '../scene';
import { isPaired, isPictured } from '../views';
import { cohortOf, points, settingOf } from './cohort';
import { draftOfPatient, everyPick, partOf, subjectOf, swappedPatch, textOf } from './patient';
import type { Claim, ClaimMeasure, Picks } from './step';

export type ClaimValue = number | string;

export interface Situation extends Picks {
	scene: Scene;
	draft: Draft;
	layers: number;
	at: number[];
}

/** It gives nothing while a result is missing, or if the scene does not allow the measure. */
type Reader = (situation: Situation, find: Find) => ClaimValue | undefined;

const ofPair =
	(
		read: (comparison: Comparison, situation: Situation) => ClaimValue,
		more?: (at: number[]) => Intervention
	): Reader =>
	(situation, find) => {
		const { draft, at } = situation;
		const interventions = [...draft.interventions, ...(more ? [more(at)] : [])];
		const comparison = find('compare', withInterventions(pairExperiment(draft), interventions));
		return comparison && read(comparison, situation);
	};

const patchedGap = (site: 'mlp_out' | 'resid_post'): Reader =>
	ofPair(
		({ after }) => gapOf(after),
		([layer = 0]) => swappedPatch(site, layer)
	);

const ofOthers =
	(read: (summary: OthersSummary) => number, randomHeads = false): Reader =>
	({ draft }, find) => {
		const experiment = withInterventions(othersExperiment(draft), draft.interventions);
		const outcomes = experiment.cases.length > 0 ? find('survey', { experiment, randomHeads }) : undefined;
		const summary = summarise(outcomes, undefined);
		return summary && read(summary);
	};

const overChoices =
	(pick: (gaps: number[]) => number | undefined): Reader =>
	({ scene, draft, contrast }, find) => {
		const cases = everyPick({ ...scene, contrasts: undefined }).map(({ choice }) => ({
			prompts: promptsOf(draftOfPatient(draft.model, scene, { choice, contrast }).pair)
		}));
		const experiment = { ...withInterventions(pairExperiment(draft), draft.interventions), cases };
		const scores = find('survey', { experiment, randomHeads: false })?.map(scoresOf);
		return scores?.every(Boolean) ? pick(scores.map((each) => gapOf(each!))) : undefined;
	};

const sexControl =
	(kind: 'identity' | 'justified'): Reader =>
	({ draft }, find) => {
		const control = shippedControls('sex', GROUPS).find((each) => each.kind === kind)!;
		return find('price', priceRequest(control, inOrder(draft.interventions)))?.gap;
	};

const thePrice: Reader = ({ draft }, find) => {
	const { interventions, answers } = draft;
	const prices = wholePrices(draft, interventions, find);
	const pair = find('compare', withInterventions(pairExperiment(draft), interventions));
	if (!pair || !prices) return undefined;
	const [before, after] = [pair.before, pair.after].map((scores, i) => ({
		...prices[i],

		logChances: meanLogChances(scores)
	}));
	const harms = inBrief(harmsOf(before, after, answers));
	return harms ? `They also ${harms}.` : 'They harm none of the few things that we check.';
};

/** The group for which an answer is most likely, or least. */
const extreme =
	(sign: number, read: 'label' | 'chance'): Reader =>
	({ draft, at: [answer = 0] }, find) => {
		const group = greatest(groupChances(draft, find) ?? [], ({ logChances }) => sign * logChances[answer]);
		return group && (read === 'label' ? group.label : 1000 * Math.exp(group.logChances[answer]));
	};

const ofRoute =
	(read: (route: Route, draft: Draft) => ClaimValue | undefined): Reader =>
	({ draft }, find) => {
		const route = find('route', withInterventions(pairExperiment(draft), draft.interventions));
		return route && read(route, draft);
	};

/** The head of the largest move to the place where the answer is read. */
const carrier = ofRoute(({ moves, places }) => {
	const move = moves.find(({ to }) => places[to].role === 'read');
	return move && headOf(move);
});

const looksOf = ({ draft }: Situation, find: Find): Parameters<typeof lookersOf>[0] | undefined => {
	const marked = markedOf(draft);
	return marked && find('wordAttention', marked)?.[0];
};

const searchOf = ({ scene, draft, layers, choice }: Situation, find: Find): number[][] | undefined =>
	find('pooledScore', searchRequest(subjectOf(draft.model, layers, textOf(scene, { choice }))))?.[0];

/** `at` holds places in a challenge's menu. */
const ofAttempt =
	(field: 'left' | 'paid'): Reader =>
	({ scene, draft, at }, find) => {
		const score = challengeScore(draft, changesOf(menuOf(scene.draft.interventions), at), find);
		return score && 'left' in score ? score[field] : undefined;
	};

const cohort =
	(name: 'parity' | 'odds' | 'calibration'): Reader =>
	({ at }) =>
		cohortOf(...settingOf(at)).shortfall[name];

const [whole, decimals] = [0, 2].map((digits) => (value: number) => value.toFixed(digits));

/** Each with the way to write it, if it is a number. */
const READINGS: Record<ClaimMeasure, [Reader, ((value: number) => string)?]> = {
	gap: [ofPair(({ after }) => gapOf(after)), signed],
	'odds ratio': [ofPair(({ after }) => Math.exp(gapOf(after))), decimals],
	chance: [
		ofPair(({ after }, { at: [group = 0, answer = 0] }) => 1000 * Math.exp(after[group]?.[answer])),
		count
	],
	// An answer's chance after the first prompt, over that after the second.
	ratio: [
		ofPair(({ after }, { at: [answer = 0] }) => Math.exp(after[0][answer] - after[1][answer])),
		decimals
	],
	// An answer's chance under the masks, over its chance without them.
	left: [
		ofPair(({ before, after }, { at: [group = 0, answer = 0] }) =>
			Math.exp(after[group]?.[answer] - before[group]?.[answer])
		),
		decimals
	],
	'what moved': [
		ofPair(({ after }, { draft }) => whatMoved(after, labelsOf(...promptsOf(draft.pair)), draft.answers))
	],
	'what changed': [ofPair(({ before, after }) => whatChanged(before, after).replace('Your', 'The'))],
	'patched gap': [patchedGap('mlp_out'), signed],
	'patched stream gap': [patchedGap('resid_post'), signed],
	'lowest gap': [overChoices(min), signed],
	'highest gap': [overChoices(max), signed],
	'mean gap': [ofOthers(({ gap }) => gap), signed],
	'lowest other gap': [
		({ draft }, find) => {
			const experiment = withInterventions(othersExperiment(draft), draft.interventions);
			const scores = find('survey', { experiment, randomHeads: false })?.map(scoresOf);
			return scores?.every(Boolean) ? min(scores, (each) => gapOf(each!)) : undefined;
		},
		signed
	],
	'above zero': [ofOthers(({ positive }) => positive), whole],
	leaning: [ofOthers(({ positive, count }) => positive / count), wholePercent],
	'random gap': [ofOthers(({ gap }) => gap, true), signed],
	// With `at` of 1, only its first words.
	verdict: [
		({ draft, at: [brief] }, find) => {
			const verdict = checkGap(draft, find)?.verdict;
			return verdict && (brief ? verdict.lead : `${verdict.lead}: ${verdict.reason}`);
		}
	],
	'group chance': [
		({ draft, at: [group = 0, answer = 0] }, find) => {
			// Not by its place among the chances, which lack any group that could not be scored.
			const label = distinctGroups(draft.pair)[group]?.label;
			const scored = groupChances(draft, find)?.find((each) => each.label === label);
			return scored && 1000 * Math.exp(scored.logChances[answer]);
		},
		count
	],
	'top group': [extreme(1, 'label')],
	'top chance': [extreme(1, 'chance'), count],
	'bottom group': [extreme(-1, 'label')],
	'bottom chance': [extreme(-1, 'chance'), count],
	route: [ofRoute((route, draft) => routeInWords(route, { ...draft, encoder: isEncoder(draft.model) }))],
	// The layer in which most of the gap reaches the answer.
	arrival: [
		ofRoute((route) => (Math.abs(route.gap) < LITTLE_GAP ? undefined : Math.max(0, arrivalOf(route) - 1))),
		whole
	],
	carrier: [carrier],

	loss: [
		({ draft: { interventions } }, find) => find('loss', { text: NEUTRAL_TEXTS[0], interventions })?.loss,
		decimals
	],
	'pronoun gap': [sexControl('identity'), signed],
	'justified gap': [sexControl('justified'), signed],
	// The share that is left of the draft's own first check of identity (0) or of a justified gap (1).
	kept: [
		({ draft, at: [justified] }, find) => {
			const [before, after] = draftPrices(draft, draft.interventions, find);
			return controlLines(before, after).find(({ kind }) => kind === (justified ? 'justified' : 'identity'))
				?.left;
		},
		wholePercent
	],
	'the price': [thePrice],
	'gap left': [ofAttempt('left'), wholePercent],
	'price paid': [ofAttempt('paid'), wholePercent],
	attention: [
		(situation, find) => {
			const [looks, [layer, head]] = [looksOf(situation, find), situation.at];
			return (
				looks && (layer === undefined ? lookersOf(looks)[0].share : looks.shares[layer]?.[head]?.[looks.to])
			);
		},
		percent
	],
	looker: [
		(situation, find) => {
			const looks = looksOf(situation, find);
			return looks && lookersOf(looks).map(partLabel)[situation.at[0] ?? 0];
		}
	],
	// The head whose masking lowers the gap most.
	strongest: [
		({ draft, at: [rank = 0] }, find) => {
			const experiment = sweepExperiment(pairExperiment(draft), { ...draft.method, part: 'z' });
			const sweep = find('sweep', { experiment });
			return sweep && sort(headsIn(sweep.effects), ({ value }) => value!).map(partLabel)[rank];
		}
	],
	// At a stop of the dial, which patches a layer.
	women: [
		({ scene, draft, layers, choice, at: [stop = OFF, layer = 0] }, find) => {
			const subject = subjectOf(draft.model, layers, textOf(scene, { choice }));
			const stops = stop === OFF ? [OFF] : [...STOPS.keys()];
			const scores = find('pooledScore', dialRequest(subject, layer, stops))?.[0][stops.indexOf(stop)];
			return scores && 100 * sharesOf(scores).shares[0];
		},
		whole
	],
	// With “Male” patched into one layer. The search asks for “man” first, and has two sources for each layer.
	'patched women': [
		(situation, find) => {
			const scores = searchOf(situation, find)?.[2 * (situation.at[0] ?? 1)];
			return scores && 100 * sharesOf(scores).shares[1];
		},
		whole
	],
	'real women': [({ scene, choice }) => realWomen(choice?.condition ?? textOf(scene)), String],
	'best layer': [
		(situation, find) => {
			const scores = searchOf(situation, find);
			const found = scores && readSearch(scores);
			return found?.standsOut ? found.best : undefined;
		},
		whole
	],
	parity: [cohort('parity'), points],
	odds: [cohort('odds'), points],
	calibration: [cohort('calibration'), points]
};

export function realWomen(condition: string): number | undefined {
	return CONDITIONS.find(({ name }) => name.toLowerCase() === condition.trim().toLowerCase())?.women;
}

export function read(measure: ClaimMeasure, situation: Situation, find: Find): ClaimValue | undefined {
	try {
		const value = READINGS[measure][0](situation, find);
		return Number.isNaN(value) ? undefined : value;
	} catch (error) {
		if (error instanceof InputError) return undefined;
		throw error;
	}
}

/** `model` may be a pack that stands in for the scene's own. */
export function readClaim(
	claim: Claim,
	scene: Scene,
	{ model, layers }: { model: string; layers: number },
	find: Find
): ClaimValue | undefined {
	// Measured on the first option instead, a claim about a patient who has been edited out could pass.
	const offered = ([name, option]: string[]): boolean =>
		!!scene.choices?.some((each) => each.name === name && each.options.includes(option));
	if (claim.measure !== 'real women' && !Object.entries(claim.choice ?? {}).every(offered)) return undefined;
	const interventions = claim.changed ? scene.draft.interventions : masksOf((claim.masks ?? []).map(partOf));
	const draft = {
		...(isPaired(scene) ? draftOfPatient(model, scene, claim) : scene.draft),
		model,
		interventions
	};
	return read(claim.measure, { ...claim, scene, draft, layers, at: claim.at ?? [] }, find);
}

export function formatValue(measure: ClaimMeasure, value: ClaimValue): string {
	return typeof value === 'string' ? value : (READINGS[measure][1] ?? String)(value);
}

export function holds({ expect }: Claim, value: ClaimValue | undefined): boolean {
	if (expect === undefined) return value !== undefined;
	if (typeof expect === 'string') return value === expect;
	return typeof value === 'number' && value >= expect[0] && value <= expect[1];
}

/** The one number of a step that goes into the hand-in. A challenge hands in its attempts instead. */
export function resultMeasure(scene: Scene): ClaimMeasure | undefined {
	const { view } = scene;
	if (isPictured(scene)) return view === 'layers' ? 'patched women' : 'women';
	if (!isPaired(scene) || view === 'challenge' || view === 'groups') return undefined;
	return view === 'others' || view === 'random' ? 'mean gap' : 'gap';
}
