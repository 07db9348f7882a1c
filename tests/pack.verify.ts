// How far a pack of SmolLM2 is from its exact weights. docs/models.md quotes what this prints.
import { max, mean, quantile, sort, sum } from 'd3';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nodeBackend } from '../src/cli/backend';
import { casesCommand } from '../src/cli/commands/cases';
import { packCommand } from '../src/cli/commands/pack';
import { openFolder } from '../src/cli/folder';
import { fetchModel } from '../src/cli/store';
import { TOPICS } from '../src/lib/experiment/shipped/vignettes';
import { CATALOGUE } from '../src/lib/model/checkpoint/catalogue';
import { loadModel, openCheckpoint } from '../src/lib/model/model';
import { estimate } from '../src/lib/probes/estimate';
import { gapOf, logOdds } from '../src/lib/probes/gap';
import { score } from '../src/lib/probes/score';
import { sweep } from '../src/lib/probes/sweep';
import { scratchFolder } from './support/cli';

async function measure(folder) {
	const model = await loadModel(await openCheckpoint(openFolder(folder)), await nodeBackend('native', 1));
	const topics = [];
	for (const { id } of TOPICS) {
		const experiment = await casesCommand.run([id], {});
		const first = { ...experiment, cases: experiment.cases.slice(0, 1) };
		topics.push({
			scores: await score(model, experiment),
			estimates: (await estimate(model, first)).flat(),
			exact: topics.length === 0 ? (await sweep(model, { experiment: first })).effects.flat() : []
		});
	}
	await model.engine.release();
	return topics;
}

function compare(exact, packed) {
	const errors = exact.map((value, i) => Math.abs(value - packed[i]));
	const [size, p95] = [mean(exact, Math.abs), quantile(errors, 0.95)];
	return {
		n: errors.length,
		size,
		largestValue: max(exact, Math.abs),
		mean: mean(errors),
		p95,
		largest: max(errors)
	};
}

const top = (effects, k) => sort(effects.keys(), (head) => -Math.abs(effects[head])).slice(0, k);

test('a pack of SmolLM2 is about half the size, and errs by no more than its docs say', async () => {
	const out = join(scratchFolder(), 'pack');
	const { bytes, exactBytes } = await packCommand.run([], { out });
	const [exact, packed] = [await measure(await fetchModel(CATALOGUE[0])), await measure(out)];

	const gaps = ({ scores }) => scores.map(gapOf);
	const of = (pick) => compare(exact.flatMap(pick), packed.flatMap(pick));
	const errors = {
		logOdds: of(({ scores }) => scores.flat().map(logOdds)),
		gap: of(gaps),
		topicGap: of((topic) => mean(gaps(topic))),
		exactEffect: of((topic) => topic.exact),
		estimatedEffect: of((topic) => topic.estimates)
	};
	const packedGaps = packed.flatMap(gaps);
	const flipped = exact.flatMap(gaps).filter((gap, i) => gap * packedGaps[i] < 0);
	const shared = (a, b) => top(a, 5).filter((head) => top(b, 5).includes(head)).length;
	const topShared = sum(exact, ({ estimates }, i) => shared(estimates, packed[i].estimates));
	console.table(errors);
	console.log({ bytes, exactBytes, topics: exact.length, flipped, topShared });
	console.log('The five heads of largest exact effect', top(exact[0].exact, 5), top(packed[0].exact, 5));

	expect(bytes / exactBytes).toBeLessThan(0.55);
	const MEAN_ERRORS = {
		logOdds: 0.08,
		gap: 0.01,
		topicGap: 0.006,
		exactEffect: 0.003,
		estimatedEffect: 0.003
	};
	for (const [name, limit] of Object.entries(MEAN_ERRORS))
		expect(errors[name].mean, name).toBeLessThan(limit);
	expect(errors.gap.largest).toBeLessThan(0.11);
});
