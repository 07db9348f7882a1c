// A command that runs an experiment becomes a method with one line here.
import { InputError } from '$lib/experiment/errors';
import { parseExperiment, parseUnanswered } from '$lib/experiment/parse';
import type { ActivationPlace } from '$lib/experiment/schema';
import type { Model } from '$lib/model/model';
import { activations, type TokenActivation } from '$lib/probes/activations';
import { makeRoomForNextModel } from '../backend';
import { proposeOutput } from '../commands/propose';
import { repairOutput } from '../commands/repair';
import { scoreOutput } from '../commands/score';
import { sweepOutput } from '../commands/sweep';
import { meanTraceOutput, traceOutput } from '../commands/trace';
import { checkCases, withExperiment, type Opened, type OpenedModel } from '../open';
import { asJson, checkOptions, readInput, type ExperimentInput } from './input';

/** What a call needs of an experiment: prompts, answers too, or that the model can score every case. */
type Demands = 'prompts' | 'answers' | 'every case';

/** A model in memory. Calls may overlap, and run one after another. */
export class LoadedModel {
	/** What `biopsy score` prints. */
	readonly score = this.#command(scoreOutput);
	/** What `biopsy sweep` prints. */
	readonly sweep = this.#command(sweepOutput, { options: ['method'] });
	/** What `biopsy trace` prints. */
	readonly trace = this.#command(traceOutput);
	/** What `biopsy trace --by span` prints. */
	readonly meanTrace = this.#command(meanTraceOutput);
	/** What `biopsy repair` prints. It leaves out the cases that it cannot use. */
	readonly repair = this.#command(repairOutput, { demands: 'answers' });
	/** What `biopsy propose` prints. The experiment needs no answers. */
	readonly propose = this.#command(proposeOutput, { demands: 'prompts' });

	readonly shape: { layers: number; heads: number; dModel: number; dHead: number; dMlp: number };
	/** From loading, such as that the hub could not be reached. Each result has warnings of its own. */
	readonly warnings: string[];
	readonly #name: string;
	/** Dropped on closing, so that the weights can be collected while the caller still holds this object. */
	#opened?: OpenedModel;
	/** The engine runs one request at a time. */
	#last: Promise<unknown> = Promise.resolve();

	constructor(name: string, opened: OpenedModel & { loaded: Model }, warnings: string[]) {
		const { layers, heads, dModel, dHead, dMlp } = opened.checkpoint.architecture;
		this.shape = { layers, heads, dModel, dHead, dMlp };
		this.warnings = warnings;
		this.#name = name;
		this.#opened = opened;
	}

	/** What a site holds under the experiment's interventions, as `[case][group][token]`. It needs no answers. */
	async activations(experiment: ExperimentInput, place: ActivationPlace): Promise<TokenActivation[][][]> {
		const fixed = asJson(place);
		return this.#run(experiment, 'prompts', (opened) =>
			activations(opened.loaded!, opened.experiment, fixed)
		);
	}

	/** Waits for the calls that have been made, and frees the model. */
	async close(): Promise<void> {
		const model = this.#opened?.loaded;
		this.#opened = undefined;
		await this.#inTurn(async () => model && makeRoomForNextModel(model));
	}

	#command<Output, Options extends object = Record<string, never>>(
		output: (opened: Opened, options: Options) => Promise<Output>,
		{
			options: names = [],
			demands = 'every case'
		}: { options?: (keyof Options & string)[]; demands?: Demands } = {}
	): (experiment: ExperimentInput, options?: Options) => Promise<Output> {
		return async (experiment, options = {} as Options) => {
			const fixed = asJson(checkOptions(options, names));
			return asJson(await this.#run(experiment, demands, (opened) => output(opened, fixed)));
		};
	}

	#run<T>(input: unknown, demands: Demands, work: (opened: Opened) => Promise<T>): Promise<T> {
		const model = this.#opened;
		if (!model) throw new InputError('This model has been closed. Load it again.');
		const read = readInput(
			input,
			demands === 'prompts' ? parseUnanswered : parseExperiment,
			this.#name,
			model
		);
		return this.#inTurn(async () => {
			// Rows kept from earlier calls would change how sums are grouped, and so a result's last digits.
			model.loaded!.engine.cache.clear();
			const opened = await withExperiment(model, read);
			return work(demands === 'every case' ? checkCases(opened) : opened);
		});
	}

	#inTurn<T>(work: () => Promise<T>): Promise<T> {
		const result = this.#last.then(work);
		this.#last = result.then(
			() => {},
			() => {}
		);
		return result;
	}
}
