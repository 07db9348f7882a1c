import { mean, range } from 'd3';
import { InputError, quote } from '../experiment/errors';
import { partLabel } from '../experiment/part';
import type { Intervention } from '../experiment/schema';
import type { Read } from '../model/engine/rows';
import type { Model } from '../model/model';
import { encodePrompt, type PreparedCase } from './prepare';
import { resolve } from './resolve';
import { buildSequences } from './sequence';

/**
 * The mean negative log-probability of a text's tokens, from the second on; its exponential is the perplexity.
 * The text belongs to no group, so interventions that are limited to some groups do not apply. A mean is the text's own.
 */
export async function lossOf(
	model: Model,
	text: string,
	interventions: Intervention[]
): Promise<{ loss: number; tokens: number }> {
	const name = `text ${quote(text)}`;
	const prompt = encodePrompt(model, text, name);
	const { ids } = prompt;
	if (ids.length < 2) throw new InputError(`The ${name} has only one token. Write a longer one.`);
	const item: PreparedCase = { groups: [''], prompts: [prompt], answers: [], names: [name] };
	const [resolved] = resolve(model, item, interventions.map(checkSource));

	const cache = model.engine.cache.scratch();
	const [sequence] = await buildSequences(model, [{ item, group: 0, resolved, after: [] }], cache);
	const layer = model.architecture.layers - 1;
	const reads = range(ids.length - 1).map((position): Read => ({ layer, site: 'resid_post', position }));
	const [streams] = await model.engine.run([{ sequence, reads }], cache);
	const logProbs = await model.engine.predict(streams, (row, i) => row[ids[i + 1]]);
	return { loss: -mean(logProbs)!, tokens: logProbs.length };
}

function checkSource(item: Intervention): Intervention {
	if (item.kind !== 'patch' || item.groups || (item.from !== 'other' && 'prompt' in item.from)) return item;
	throw new InputError(
		`The patch on ${partLabel(item)} copies from another group's prompt, and a single text has none. Remove the patch.`
	);
}
