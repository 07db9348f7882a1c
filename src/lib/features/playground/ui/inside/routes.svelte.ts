import { swappedIn } from '$lib/app/session/anchor';
import { withInterventions } from '$lib/app/session/requests';
import { PRIORITY, Query } from '$lib/app/ui/session/query.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import type { Experiment } from '$lib/experiment/schema';
import type { Route } from '$lib/probes/trace/route';
import { lastTest, type RouteTest } from '../../route-test';

/** With more tokens after the swap, a route settles after the check of its gap, which it would keep waiting. */
const SHORT_TOKENS = 24;
/** With more than this, even its first picture waits. */
const LONG_TOKENS = 128;

/** The route of the pair on screen: untouched, under the changes, and as it was before the last of them. */
export class Routes {
	readonly untouched: Query<'route'>;
	readonly now: Query<'route'>;
	readonly test: RouteTest | undefined;
	readonly beforeTest: Query<'route'>;
	/** The current route or, until there is one, the last one of this text, so that its bridges stay in place. */
	readonly drawn: { route: Route; untouched?: Route } | undefined;
	#latest = $state.raw<{ basis: string; route: Route; untouched?: Route }>();

	/** `wanted` is whether the untouched route is needed, which it may be without the picture. */
	constructor(session: Session, shown: () => boolean, wanted: () => boolean) {
		const tokens = $derived.by(() => {
			const prompts = session.forText?.prompts ?? [[], []];
			return prompts[0].length - (swappedIn(prompts, 0)[0] ?? 0);
		});
		const query = (active: () => boolean, request: () => Experiment | undefined): Query<'route'> =>
			new Query({
				name: 'route',
				get priority() {
					return tokens <= LONG_TOKENS ? PRIORITY.firstRoute : PRIORITY.map;
				},
				laterPriority: () => (tokens <= SHORT_TOKENS ? PRIORITY.shortRoute : PRIORITY.map),
				engine: () => session.engine,
				request: () => (session.awaiting ? undefined : request()),
				active: () => active() && session.forText !== undefined && session.engine.live
			});
		this.untouched = query(wanted, () => session.untouched);
		const changed = query(
			() => shown() && !!session.comparison.value,
			() => (session.changed ? session.experiment : undefined)
		);
		this.now = $derived(session.changed ? changed : this.untouched);

		const basis = $derived(JSON.stringify(session.untouched));
		const current = $derived.by(() => {
			const route = this.now.value;
			return route && { route, untouched: session.changed ? this.untouched.value : undefined };
		});
		$effect(() => {
			if (current) this.#latest = { basis, ...current };
		});
		this.drawn = $derived.by(() => {
			if (current) return current;
			return this.#latest?.basis === basis
				? this.#latest
				: this.untouched.value && { route: this.untouched.value };
		});

		this.test = $derived(
			this.drawn && lastTest(this.drawn.route, session.draft.interventions, session.isMask)
		);
		const earlier = query(shown, () =>
			this.test?.others.length ? withInterventions(session.untouched, this.test.others) : undefined
		);
		this.beforeTest = $derived(this.test?.others.length ? earlier : this.untouched);
	}
}
