import { InputError } from '$lib/experiment/errors';
import type { Ledger } from '../results/ledger';
import type { AnalysedModel, AnalysisDefinition, Outcome } from './definition';
import { Work, type Stage } from './work';

/** One call of an analysis's function: what it gave, and what each of its steps still lacks. */
export class Pass<Input = unknown, Result = unknown, Step extends string = string> {
	readonly analysis: AnalysisDefinition<unknown, Input, Result, Step>;
	readonly input?: Input;
	readonly model: AnalysedModel;
	readonly work: Work;
	readonly result?: Result;
	/** Why the analysis refused its input as a whole. */
	readonly error?: string;

	constructor(
		analysis: AnalysisDefinition<unknown, Input, Result, Step>,
		input: Input | undefined,
		model: AnalysedModel,
		ledger: Ledger
	) {
		this.analysis = analysis;
		this.input = input;
		this.model = model;
		this.work = new Work(ledger, model.entry);
		try {
			if (input !== undefined) this.result = analysis.analyse(input, model, this.work);
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			this.error = error.message;
		}
	}

	get outcome(): Outcome<Input, Result> | undefined {
		const { model, input, result, work } = this;
		return result === undefined ? undefined : { ...model, input: input!, result, backends: work.backends };
	}

	/** Whether the stages of this phase lie on the way to this step. */
	needs(step: Step, phase: string): boolean {
		return phase === step || this.analysis.steps[step].includes(phase);
	}

	stagesTo(step: Step): Stage[] {
		return this.work.stages.filter(({ phase }) => this.needs(step, phase));
	}

	/** The first stage on the way to this step that lacks something. */
	nextTo(step: Step): Stage | undefined {
		return this.stagesTo(step).find(({ done }) => !done);
	}

	/** Whether the step has stages of its own yet. They may wait for earlier results, or for the model's shape. */
	lists(step: Step): boolean {
		return this.work.stages.some(({ phase }) => phase === step);
	}

	/** Whether the step has work left, or may prove to once the model has loaded. */
	lacks(step: Step): boolean {
		const unknown = this.input !== undefined && this.model.layers === 0 && !this.lists(step);
		return unknown || this.nextTo(step) !== undefined;
	}

	/** Whether the step has stages that ask for nothing until it is started, as a study's look at its held-out half. */
	awaitsStart(step: Step): boolean {
		const own = this.work.stages.filter(({ phase }) => phase === step);
		return step !== this.analysis.automatic && own.length > 0 && own.every(({ total }) => total === 0);
	}

	/** Why the analysis cannot take this step. */
	problemOf(step: Step): string | undefined {
		return this.error ?? [...this.work.problems].find(([phase]) => this.needs(step, phase))?.[1];
	}
}
