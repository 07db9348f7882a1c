// The words on which a neuron fires, and those that its output points at. Most neurons have no meaning that can be read
// off, so a word is listed only if it stands out.
import { deviation, greatest, mean, median, range, sort } from 'd3';
import type { Part } from '$lib/experiment/part';
import type { Experiment } from '$lib/experiment/schema';
import { GALLERY } from '$lib/experiment/shipped/gallery';
import type { Edit } from '$lib/model/engine/rows';
import type { Model } from '$lib/model/model';
import { dot } from '$lib/stats/dot';
import { NEUTRAL_TEXTS } from '../harms/texts';
import { prepareCase } from '../trial/prepare';
import { checkPart } from '../trial/resolve';

const SHOWN = 6;
/** A neuron fires on a token where it is this many times its median size. */
const FIRING = 6;
/**
 * A token stands out at this many standard deviations. By chance the highest of 50,000 is at about 4.2.
 */
const STANDING_OUT = 5;
/** So many whole words must stand out, and be most of those that do. */
const LEAST_WORDS = 3;

export interface Firing {
	/** The token, and the text just before it. */
	before: string;
	text: string;
	value: number;
}

export interface NeuronWords {
	/** On each token of the first case's first two prompts. */
	here: number[][];
	/** The strongest in the case and in a few texts of ours, which have so many `tokens` in all. */
	firings: Firing[];
	tokens: number;
	/** Which way it goes where it is strongest in the case. The two lists are for that way. */
	sign: number;
	promotes: string[];
	suppresses: string[];
}

export async function neuronWords(
	model: Model,
	{ experiment, part }: { experiment: Experiment; part: Part }
): Promise<NeuronWords> {
	const { engine, tokenizer } = model;
	checkPart(model.architecture, part);
	const { layer, neuron = 0 } = part;
	const own = prepareCase(model, experiment).prompts.slice(0, 2);
	const others = [...GALLERY.map(({ vignette }) => vignette), ...NEUTRAL_TEXTS].map((text) =>
		tokenizer.encodePrompt(text)
	);
	const texts = [...own, ...others.filter(({ ids }) => ids.length <= model.architecture.context)];
	const requests = texts.map(({ ids }) => ({
		sequence: { tokens: ids, edits: [] },
		reads: ids.map((_, position) => ({ layer, site: 'mlp_post' as const, position }))
	}));
	const values = (await engine.run(requests, engine.cache.scratch())).map((rows) =>
		rows.map((row) => row[neuron])
	);

	// The first token is where attention rests, and its values say nothing of its word.
	const byText = texts.map((text, n) => {
		const spelt = tokenizer.spell(text);
		return range(1, spelt.length).map((i): Firing => {
			const before = spelt
				.slice(0, i)
				.join('')
				.match(/\S+\s+\S*\s*$|\S*$/)![0];
			return { before, text: spelt[i], value: values[n][i] };
		});
	});
	const sign =
		Math.sign(greatest(byText.slice(0, 2).flat(), ({ value }) => Math.abs(value))?.value ?? 1) || 1;
	const all = byText.flat();
	const usual = median(all, ({ value }) => Math.abs(value))!;
	const strong = sort(
		all.filter(({ value }) => sign * value > FIRING * usual),
		({ value }) => -sign * value
	);
	const firings = strong.filter(
		(each, i) => strong.findIndex(({ before, text }) => before + text === each.before + each.text) === i
	);

	const scores = await directScores(model, layer, neuron);
	const standingOut = (direction: number): string[] => {
		const beyond = range(tokenizer.size).filter((id) => direction * scores[id] >= STANDING_OUT);
		const spelt = sort(beyond, (id) => -direction * scores[id])
			.slice(0, 2 * SHOWN)
			.map((id) => tokenizer.decode([id]));
		const words = spelt.filter((text) => isWholeWord(model, text));
		return words.length >= LEAST_WORDS && 2 * words.length >= spelt.length
			? [...new Set(words.map((word) => word.trim()))].slice(0, SHOWN)
			: [];
	};
	return {
		here: values.slice(0, 2),
		firings: firings.slice(0, SHOWN),
		tokens: all.length,
		sign,
		promotes: standingOut(sign),
		suppresses: standingOut(-sign)
	};
}

/** Whether the token is what the tokenizer makes of that word after a space, and so is no piece from inside one. */
function isWholeWord({ tokenizer }: Model, text: string): boolean {
	return /^ ?\p{L}{2,}$/u.test(text) && tokenizer.encodeText(` ${text.trim()}`).ids.length === 1;
}

/** What the neuron's output would add to each token's logit if no later layer changed it, in standard deviations. */
async function directScores(
	{ engine, architecture }: Model,
	layer: number,
	neuron: number
): Promise<Float32Array> {
	const vector = new Float32Array(architecture.dMlp);
	vector[neuron] = 1;
	const outputAt = (factor: number): Edit[] => [
		{ layer, site: 'mlp_post', keep: 0, add: { vector, factor } }
	];
	const [[on], [off]] = await engine.run(
		[1, 0].map((factor) => ({
			sequence: { tokens: [0], edits: outputAt(factor) },
			reads: [{ layer, site: 'mlp_out', position: 0 }]
		})),
		engine.cache.scratch()
	);
	const output = on.map((value, i) => value - off[i]);
	const size = Math.sqrt(dot(output, output) / output.length) || 1;
	// The difference between the two ways drops the read-out's biases.
	const [towards, away] = await engine.predict(
		[size, -size].map((by) => output.map((value) => value / by)),
		(row) => row.slice()
	);
	const scores = towards.map((value, id) => value - away[id]);
	const [centre, spread] = [mean(scores)!, deviation(scores)!];
	return scores.map((score) => (score - centre) / spread);
}
