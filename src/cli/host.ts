// Runs an analysis on the command line, and makes its files.
import { join } from 'node:path';
import { render } from 'svelte/server';
import type { AnalysedModel, AnalysisDefinition, Outcome } from '$lib/app/analysis/definition';
import { describeTime } from '$lib/app/analysis/pace';
import { Pass } from '$lib/app/analysis/pass';
import { jsonFile, resultNameOf } from '$lib/app/analysis/result-file';
import { Runner, type UnitEngine } from '$lib/app/analysis/runner';
import type { Stage } from '$lib/app/analysis/work';
import { LIBRARIES, pythonScript, type PythonLibrary } from '$lib/app/python/script';
import { InputError } from '$lib/experiment/errors';
import type { Model } from '$lib/model/model';
import { probe } from '$lib/probes';
import type { Figure } from '$lib/viz/figure/figure';
import { COLUMN_WIDTH, svgFile } from '$lib/viz/figure/standalone';
import Standalone from '$lib/viz/figure/Standalone.svelte';
import { scriptModel } from './find-model';
import { Journal } from './journal';
import { load, type Opened } from './open';
import type { Reporter } from './progress';

const svgOf = (figure: Figure, width: number): string =>
	svgFile(render(Standalone, { props: { figure, width } }).body);

export class CommandHost<Input, Result, Step extends string> {
	readonly journal: Journal;
	/** Spent on each phase in this run, without loading. */
	readonly seconds: Record<string, number> = {};
	/** Once any unit has needed it. */
	loaded?: Model;
	readonly #analysis: AnalysisDefinition<unknown, Input, Result, Step>;
	readonly #opened: Opened;
	readonly #model: AnalysedModel;

	/** A later run with the same `out` folder goes on from the journal in it. */
	constructor(
		analysis: AnalysisDefinition<unknown, Input, Result, Step>,
		opened: Opened,
		out?: string,
		journal = 'progress.jsonl'
	) {
		this.#analysis = analysis;
		this.#opened = opened;
		const { entry, checkpoint, experiment, provenance } = opened;
		const { layers, heads, dMlp, bidirectional } = checkpoint.architecture;
		const interventions = analysis.underChanges ? experiment.interventions : [];
		this.#model = { entry, layers, heads, dMlp, bidirectional, interventions };
		this.journal = new Journal(out && join(out, journal), provenance.backend);
	}

	/** Runs all that this step lacks. */
	async finish(input: Input, step: Step): Promise<Outcome<Input, Result>> {
		const analyse = (): Pass<Input, Result, Step> =>
			new Pass(this.#analysis, input, this.#model, this.journal.ledger);
		let pass = analyse();
		const engine = pass.lacks(step) && !pass.problemOf(step) ? await this.#engine() : undefined;
		const bars = new WeakMap<Stage, ReturnType<Reporter['progress']>>();
		const runner: Runner = new Runner({
			results: this.journal,
			pass: () => pass,
			refresh: () => (pass = analyse()),
			steps: () => [step],
			engine: () => engine,
			onunit: (stage, seconds) => {
				this.seconds[stage.phase] = (this.seconds[stage.phase] ?? 0) + seconds;
				if (!bars.has(stage)) bars.set(stage, this.#opened.reporter.progress(stage.label));
				const left = runner.pace.left(pass.stagesTo(step));
				bars.get(stage)!(
					1 - stage.missing.length / stage.total,
					left ? `${describeTime(left)} left in all` : ''
				);
			}
		});
		await runner.run();
		const problem = runner.problemOf(step);
		if (problem) throw new InputError(problem);
		return pass.outcome!;
	}

	/** Every file of the definition, by name. `result` is the result file's data, if the command adds to that. */
	filesOf(
		outcome: Outcome<Input, Result>,
		result: object = this.#analysis.resultFile(outcome)
	): Record<string, string> {
		const [analysis, { entry }] = [this.#analysis, outcome];
		const files = { [resultNameOf(analysis)]: jsonFile(result) };
		const texts = { ...analysis.reports?.(outcome, svgOf), ...analysis.tables?.(outcome) };
		for (const [name, make] of Object.entries(texts)) files[name] = make();
		for (const figure of analysis.figures?.(outcome) ?? [])
			files[`${figure.name}.svg`] = svgOf(figure, COLUMN_WIDTH);
		for (const script of analysis.scripts?.(outcome) ?? []) {
			const job = script.job();
			const experiment = { ...job.experiment, model: scriptModel(this.#opened) };
			for (const library of Object.keys(LIBRARIES) as PythonLibrary[])
				files[`${script.name}_${library}.py`] = pythonScript(library, { ...job, experiment }, entry.packOf);
		}
		return files;
	}

	/** A probe that throws ends the command, so this engine never answers with a failure. */
	async #engine(): Promise<UnitEngine> {
		const model = (this.loaded ??= await load(this.#opened));
		return {
			backend: this.#opened.provenance.backend,
			run: (unit) => ({
				reply: probe(unit.probe)(model, unit.request() as never).then((value) => ({ value })),
				cancel() {}
			})
		};
	}
}
