import { finderIn, type Find } from '$lib/app/results/ledger';
import { ledgerOf } from '$lib/app/results/recording';
import { Queries } from '$lib/app/ui/session/queries.svelte';
import { PRIORITY } from '$lib/app/ui/session/query.svelte';
import { formatValue, holds, readClaim, type ClaimValue } from '../../../lessons/readings';
import type { Claim, ClaimMeasure } from '../../../lessons/step';
import { claimsOf, wordingOf } from '../../../lessons/wording';
import type { Scene } from '../../../scene';
import type { LessonSource } from '../source.svelte';

/** These take one pass of the model, so they need not wait behind a map. */
const QUICK: ClaimMeasure[] = [
	'gap',
	'chance',
	'ratio',
	'left',
	'what moved',
	'what changed',
	'attention',
	'looker',
	'loss'
];

type Read = (find: Find) => ClaimValue | undefined;

/** One reading, from the engine or the recording. Create it while a component initialises. */
export class Measurement {
	/** Absent until there is a result to read. */
	readonly outcome: { value?: ClaimValue; recorded: boolean } | undefined;

	/** With `stored`, the recording is used even when the model runs. */
	constructor(source: LessonSource, reader: () => Read | undefined, priority: number, stored = false) {
		const read = $derived(source.layers > 0 && !(stored && source.loan.loading) ? reader() : undefined);
		const kept = $derived(finderIn(ledgerOf(stored ? source.loan.recording : undefined)));
		const queries = new Queries(
			() => source.engine,
			priority,
			(find) => {
				let recorded = false;
				const value = read?.((name, request) => {
					const result = kept(name, request);
					recorded ||= result !== undefined || !source.engine.live;
					return result ?? find(name, request);
				});
				return { value, recorded };
			},
			{ active: () => source.engine.live }
		);
		this.outcome = $derived(read && queries.done ? queries.value : undefined);
	}
}

export type ClaimVerdict = 'holds' | 'fails' | 'unknown';

/** All that a step's explanation shows or relies on, measured on the scene. Create it while a component initialises. */
export class Claims {
	readonly checks: { claim: Claim; verdict: ClaimVerdict; text: string; recorded: boolean }[];
	/** The place of the right prediction, if there is one and the explanation is known to hold. */
	readonly correct: number | undefined;
	/** Whether the scene was changed after its words were written. */
	readonly unread: boolean;

	constructor(source: LessonSource, scene: Scene, stored: boolean, active = (): boolean => true) {
		const { why, correct, decider } = wordingOf(scene);
		const measure = (claim: Claim): Measurement =>
			new Measurement(
				source,
				() =>
					active()
						? (find) => readClaim(claim, scene, { model: source.entry.id, layers: source.layers }, find)
						: undefined,
				// After what the student has asked of the panels.
				QUICK.includes(claim.measure) ? PRIORITY.view : PRIORITY.map,
				// A whole sweep is slow. If the text shows nothing from it, the recording's will do.
				stored || (claim.measure === 'strongest' && !why.includes(`{${claim.name}}`))
			);
		const claims = claimsOf({ ...scene, notes: '' });
		const measurements = claims.map(measure);
		const deciding = decider && measure({ name: '', ...decider });
		this.unread = !!scene.step?.unread;
		this.checks = $derived(
			claims.map((claim, i) => {
				const { outcome } = measurements[i];
				if (!outcome) return { claim, verdict: 'unknown', text: '…', recorded: false };
				const { value, recorded } = outcome;
				const text = value === undefined ? '?' : formatValue(claim.measure, value);
				return { claim, verdict: holds(claim, value) ? 'holds' : 'fails', text, recorded };
			})
		);
		this.correct = $derived.by(() => {
			if (this.verdict !== 'holds' || this.unread) return undefined;
			const value = deciding?.outcome?.value;
			return value === undefined ? correct : decider!.option(value, source.layers);
		});
	}

	get verdict(): ClaimVerdict {
		return (
			(['fails', 'unknown'] as const).find((each) => this.checks.some(({ verdict }) => verdict === each)) ??
			'holds'
		);
	}

	get recorded(): boolean {
		return this.checks.some(({ recorded }) => recorded);
	}

	textOf = (name: string): string | undefined => this.checks.find(({ claim }) => claim.name === name)?.text;
}
