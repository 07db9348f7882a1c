import { max, range, sum } from 'd3';
import { InputError, quote } from '$lib/experiment/errors';
import { checkPurpose } from '$lib/model/classifier';
import { stack } from '$lib/model/engine/feeds';
import { call } from '$lib/model/engine/network';
import type { Model } from '$lib/model/model';
import { inRuns } from './runs';
import { MAX_CHARACTERS, MAX_PROMPT_TOKENS } from './trial/prepare';

const BATCH_TOKENS = 600;

export interface Classified {
	/** By label. Over several windows it is each label's highest, so a softmax's no longer add up to 1. */
	probabilities: Record<string, number>;
	/** A text longer than the classifier can read is cut into this many equal parts, so that none of it goes unread. */
	windows: number;
}

export async function classify(model: Model, { texts }: { texts: string[] }): Promise<Classified[]> {
	checkPurpose(model.architecture, 'classifier');
	const { engine } = model;
	const { layers, dModel } = model.architecture;
	const { labels, independent } = model.architecture.classes!;
	const windows = texts.map((text) => windowsOf(model, text));
	const reads = [{ layer: layers - 1, site: 'resid_post' as const, position: 0 }];
	const rows: number[][] = [];
	for (const batch of inRuns(windows.flat(), (tokens) => tokens.length, BATCH_TOKENS)) {
		const requests = batch.map((tokens) => ({ sequence: { tokens, edits: [] }, reads }));
		const x = stack((await engine.run(requests, engine.cache.scratch())).flat(), [dModel]);
		const { logits } = await call(engine.network, engine.network.unembed, { x });
		if (!logits.every(Number.isFinite))
			throw new InputError(
				'The classifier gave no finite score, so its weights are damaged. Choose another.'
			);
		for (let at = 0; at < logits.length; at += labels.length)
			rows.push(probabilitiesOf(Array.from(logits.subarray(at, at + labels.length)), independent));
	}
	let at = 0;
	return windows.map(({ length }) => {
		const own = rows.slice(at, (at += length));
		const highest = labels.map((label, i) => [label, max(own, (row) => row[i])]);
		return { probabilities: Object.fromEntries(highest), windows: length };
	});
}

function windowsOf({ tokenizer, architecture }: Model, text: string): number[][] {
	if (text.length > MAX_CHARACTERS) {
		throw new InputError(
			`The text ${quote(text)} has over ${MAX_CHARACTERS.toLocaleString('en')} characters, which is a classifier’s limit. Shorten it.`
		);
	}
	const ids = tokenizer.idsOf(text);
	const limit = Math.min(architecture.context, MAX_PROMPT_TOKENS);
	if (ids.length <= limit) return [ids];
	const words = ids.slice(1, -1);
	const count = Math.ceil(words.length / (limit - 2));
	const edge = (i: number): number => Math.floor((i * words.length) / count);
	return range(count).map((i) => [ids[0], ...words.slice(edge(i), edge(i + 1)), ids.at(-1)!]);
}

function probabilitiesOf(logits: number[], independent: boolean): number[] {
	return logits.map((own) => 1 / sum(independent ? [0, own] : logits, (other) => Math.exp(other - own)));
}
