import { watchForMoreWork } from '$lib/app/analysis/more-work';
import type { Work } from '$lib/app/analysis/work';
import { LongWork } from '$lib/app/ui/analysis/long-work.svelte';
import type { Task } from '$lib/app/ui/analysis/task';
import { pageState } from '$lib/app/ui/saved/page-state.svelte';
import type { PageStorage } from '$lib/app/ui/saved/page-storage.svelte';
import type { Session } from '$lib/app/ui/session/session.svelte';
import type { AttributeName } from '$lib/probes/stated-group';
import { armsOf, layerOf } from '../analysis/arms';
import { downstream } from '../analysis/downstream';
import { flips, readings } from '../analysis/flips';
import { localizationMap, search } from '../analysis/locate';
import type { Subject } from '../analysis/prompts';
import type { Results } from '../analysis/results';
import { DEFAULT_SETTINGS, type Settings } from '../analysis/settings';
import { wordings } from '../analysis/wordings';
import { ATTRIBUTES } from '../content/prompts';
import { pictureResult } from '../files/result';
import { SAVED_PICTURE, type SavedPicture as Saved } from '../saved-picture';

type Analysis = Exclude<keyof Results, 'search'>;
type Asked = 'running' | 'paused';

/** These patch the layer that the search finds, or draw its result. */
const NEEDS_SEARCH: Analysis[] = ['map', 'flips', 'readings', 'wordings'];

/** The settings, and one piece of long work for each step. */
export class Picture {
	readonly session: Session;
	readonly storage: PageStorage<Saved>;
	readonly works: { [Name in keyof Results]-?: LongWork<Results[Name]> };
	readonly #saved: Saved;
	/** What has been asked for. Another model ends it, as does an edit that gives that step other work. */
	#asked: Partial<Record<Analysis, Asked>>;

	constructor(storage: PageStorage<Saved>, session: Session) {
		this.storage = storage;
		this.session = session;
		this.#saved = $derived(storage.saved ?? { settings: DEFAULT_SETTINGS });
		this.#asked = $derived(session.engine && {});

		const start = <T>(
			names: Analysis[],
			analyse: (subject: Subject, work: Work) => T | undefined
		): LongWork<T | undefined> =>
			new LongWork({
				engine: () => session.engine,
				storage,
				analyse: (work) => this.subject && analyse(this.subject, work),
				wanted: () => names.some((name) => this.#asked[name] === 'running')
			});
		const found = start(NEEDS_SEARCH, search);
		this.works = {
			search: found,
			map: start(['map'], localizationMap),
			flips: start(['flips'], (subject, work) =>
				this.writes && found.value ? flips(subject, armsOf(subject, found.value), work) : undefined
			),
			readings: start(['readings'], (subject, work) =>
				this.writes && found.value ? readings(subject, armsOf(subject, found.value), work) : undefined
			),
			wordings: start(
				['wordings'],
				(subject, work) => found.value && wordings(subject, layerOf(subject, found.value), this.writes, work)
			),
			downstream: start(['downstream'], downstream)
		};
	}

	get settings(): Settings {
		return this.#saved.settings;
	}

	get subject(): Subject | undefined {
		const { entry, shape } = this.session.engine;
		return shape.layers > 0 ? { model: entry.id, layers: shape.layers, settings: this.settings } : undefined;
	}

	/** The subject as a figure names it. */
	get titled(): Subject {
		return { ...this.subject!, model: this.session.engine.entry.title };
	}

	/** False for an encoder, which only fills in a mask. */
	get writes(): boolean {
		return !this.session.engine.loaded?.architecture.bidirectional;
	}

	get cannotWrite(): string {
		return `${this.session.engine.entry.title} only fills in a missing word, and cannot write vignettes. For those, choose SmolLM2 or GPT-2 at the top of the page.`;
	}

	get results(): Results {
		return Object.fromEntries(Object.entries(this.works).map(([name, { value }]) => [name, value]));
	}

	/** The result file. */
	result(): object {
		const backends = Object.values(this.works).flatMap(({ work }) => [...work.backends]);
		const complete = (Object.keys(this.works) as Analysis[]).filter((name) => this.done(name));
		return pictureResult(this.results, this.subject!, this.session.engine.entry, backends, complete);
	}

	/** Whether a step has all its results. */
	done(name: Analysis): boolean {
		const { value, work } = this.works[name];
		const searched = !NEEDS_SEARCH.includes(name) || this.works.search.value !== undefined;
		return value !== undefined && searched && work.stages.every(({ done }) => done);
	}

	task(name: Analysis): Task {
		const { works } = this;
		const work = NEEDS_SEARCH.includes(name) && !works.search.value ? works.search : works[name];
		const asked = this.#asked[name];
		const unable = !this.writes && (name === 'flips' || name === 'readings') ? this.cannotWrite : undefined;
		return {
			work,
			stages: work.work.stages,
			state: asked ? (this.session.engine.loaded ? asked : 'waiting') : this.done(name) ? undefined : 'ready',
			error: unable ?? work.error ?? works[name].error,
			start: () => this.run(name),
			pause: (paused) => this.run(name, paused)
		};
	}

	run(name: Analysis, paused = false): void {
		this.#asked = { ...this.#asked, [name]: paused ? 'paused' : 'running' };
	}

	/** Step 5 samples as step 3 does. If it is under way it goes on, and draws more too. */
	drawMore(samples: number): void {
		const going = this.#steps().filter(([name]) => !this.done(name));
		this.edit({ samples: this.settings.samples + samples });
		this.#asked = { ...Object.fromEntries(going), flips: 'running' };
	}

	choose(name: AttributeName): void {
		const { attribute, groups, templates, sources, target, rival } = this.settings;
		const aside = {
			...this.#saved.aside,
			[attribute]: { groups, templates, sources, target, rival }
		};
		this.edit({ attribute: name, ...(aside[name] ?? ATTRIBUTES[name]), template: 0 }, aside);
	}

	edit(changes: Partial<Settings>, aside: Saved['aside'] = this.#saved.aside): void {
		const steps = this.#steps();
		const changed = steps.map(([name]) =>
			watchForMoreWork(() => [
				...(NEEDS_SEARCH.includes(name) ? this.works.search.work.stages : []),
				...this.works[name].work.stages
			])
		);
		void this.storage.save({ settings: { ...this.settings, ...changes }, aside });
		this.#asked = Object.fromEntries(steps.filter((_, i) => !changed[i]()));
	}

	/** Back to the defaults, with nothing that was typed or computed left in the browser. */
	clear(): void {
		this.#asked = {};
		this.edit({ ...DEFAULT_SETTINGS, layer: undefined, noteLayer: undefined }, {});
		for (const work of Object.values(this.works)) work.forget();
	}

	#steps(): [Analysis, Asked][] {
		return Object.entries(this.#asked) as [Analysis, Asked][];
	}
}

export const pictureOf = pageState(SAVED_PICTURE, Picture);
