// What an analysis is. A page (app/ui/analysis/host.svelte.ts) or a command (cli/host.ts) supplies all the rest.
import type { Intervention } from '$lib/experiment/schema';
import type { CatalogueEntry } from '$lib/model/checkpoint/catalogue';
import type { Figure } from '$lib/viz/figure/figure';
import type { PythonJob } from '../python/script';
import type { SavedFormat } from '../saved-format';
import type { Work } from './work';

export interface AnalysedModel {
	entry: CatalogueEntry;
	/** These two are 0 while a page waits for its model. */
	layers: number;
	heads: number;
	/** The neurons in a layer, once the model has loaded. */
	dMlp?: number;
	bidirectional: boolean;
	/** Empty, unless the analysis is `underChanges`. */
	interventions: Intervention[];
}

/** What figures and files are made from. */
export interface Outcome<Input, Result> extends AnalysedModel {
	input: Input;
	result: Result;
	/** Those that computed the result. */
	backends: Set<string>;
}

/** By file name. A file is made only when someone asks for it. */
export type Files = Record<string, () => string>;

export interface AnalysisDefinition<State, Input, Result, Step extends string> {
	/** What a reload restores, beside the results. */
	saved: SavedFormat<State>;
	defaults: State;
	/** Lets the header's Share button put the state in a link. */
	sharing?: {
		/** What travels. The rest is as in `defaults` for who opens it. */
		part(state: State): Partial<State>;
		/** Tells the sender what that is. */
		holds: string;
		/** Names the work that a link took the place of. */
		describe(state: State): string;
	};
	/** Whether it measures the model under the playground's changes. */
	underChanges?: boolean;
	/** What a user can start. A step runs the stages whose phase has its name, and those of the phases listed for it. */
	steps: Record<Step, readonly string[]>;
	/** A step that takes seconds, and so starts unasked. */
	automatic?: Step;

	/** Nothing while the state gives nothing to run. A command makes its input from its arguments instead. */
	inputOf(state: State, model: AnalysedModel): Input | undefined;
	/** As much as the ledger holds, while `work` learns what is missing. It may throw an `InputError`. */
	analyse(input: Input, model: AnalysedModel, work: Work): Result | undefined;

	/** The result file, which begins with `resultHeader`. */
	resultFile(outcome: Outcome<Input, Result>): object;
	/** By default the `kind` of what is saved, and ".json". */
	resultName?: string;
	figures?(outcome: Outcome<Input, Result>): Figure[];
	tables?(outcome: Outcome<Input, Result>): Files;
	/** Files for people to read. `draw` gives a figure as SVG. */
	reports?(outcome: Outcome<Input, Result>, draw: (figure: Figure, width: number) => string): Files;
	scripts?(outcome: Outcome<Input, Result>): { name: string; title: string; job(): PythonJob }[];
}
