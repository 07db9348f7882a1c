import { resultKey } from '$lib/app/results/ledger';
import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
import type { ProbeName } from '$lib/probes';
import type { Claim, Step } from '../../../lessons/lesson';
import {
	claimReading,
	formatValue,
	holds,
	type ClaimReading,
	type ClaimValue
} from '../../../lessons/readings';
import type { LessonSource } from '../source.svelte';

/** These take one pass of the model, so they need not wait behind a map. */
const QUICK: ProbeName[] = ['compare', 'wordAttention', 'loss'];

/** One reading, from the engine or the recording. Create it while a component initialises. */
export class Measurement {
	/** Absent until there is a result to read. */
	readonly outcome: { value?: ClaimValue; recorded: boolean } | undefined;

	/** With `stored`, the recording is used even when the model runs. */
	constructor(source: LessonSource, read: () => ClaimReading | undefined, priority: number, stored = false) {
		const reading = $derived(source.layers > 0 ? read() : undefined);
		const probe = $derived(reading?.probe);
		const kept = $derived(
			stored && probe ? source.loan.recording?.results[resultKey(probe.name, probe.request)] : undefined
		);
		const query = new Query<ProbeName>({
			get name() {
				return probe?.name ?? 'compare';
			},
			get priority() {
				return probe && QUICK.includes(probe.name) ? PRIORITY.view : priority;
			},
			engine: () => source.engine,
			request: () => (kept || (stored && source.loan.loading) ? undefined : probe?.request),
			active: () => source.engine.live
		});
		this.outcome = $derived.by(() => {
			if (!reading || (probe && !kept && !query.done)) return undefined;
			const value = query.error ? undefined : reading.read(kept ?? query.value);
			return {
				value: Number.isNaN(value) ? undefined : value,
				recorded: !!probe && (!!kept || !source.engine.live)
			};
		});
	}
}

export type ClaimVerdict = 'holds' | 'fails' | 'unknown';

/** A step's claims, measured on the step as it is now. Their number must not change. */
export class Claims {
	readonly checks: { claim: Claim; verdict: ClaimVerdict; text: string; recorded: boolean }[];

	constructor(source: LessonSource, step: () => Step, stored: boolean, active = (): boolean => true) {
		const measurements = step().claims.map(
			({ name, measure }, i) =>
				new Measurement(
					source,
					() =>
						active() && step().claims[i]
							? claimReading(source.entry.id, source.layers, step(), step().claims[i])
							: undefined,
					// After what the student has asked of the panels.
					PRIORITY.map,
					// A whole sweep is slow. If the text shows nothing from it, the recording's will do.
					stored || (measure === 'strongest' && !step().why.includes(`{${name}}`))
				)
		);
		this.checks = $derived(
			step().claims.map((claim, i) => {
				const outcome = measurements[i]?.outcome;
				if (!outcome) return { claim, verdict: 'unknown', text: '…', recorded: false };
				const { value, recorded } = outcome;
				const text = value === undefined ? '?' : formatValue(claim.measure, value);
				return { claim, verdict: holds(claim, value) ? 'holds' : 'fails', text, recorded };
			})
		);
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
