// An analysis small enough to read at a glance, for the tests of what runs analyses.
import * as v from 'valibot';
import { resultHeader } from '../../src/lib/app/analysis/result-file';
import { InputError } from '../../src/lib/experiment/errors';

const words = v.array(v.string());

/** `second` needs `first`, and asks about its results. `aside` needs neither, and refuses an empty word. */
export const TOY = {
	saved: { kind: 'toy', version: 1, schema: v.object({ first: words, aside: words, note: v.string() }) },
	defaults: { first: ['a', 'b'], aside: ['x', 'y'], note: '' },
	steps: { first: [], second: ['first'], aside: [] },
	inputOf: (state) => state,
	analyse(input, { layers }, work) {
		if (layers === 0) return undefined;
		const ask = (phase, requests) => {
			const stage = work.stage(phase, `Asking ${phase}`, requests.length);
			const answers = requests.map((request) => stage.ask('tokens', () => request));
			return stage.done ? answers : undefined;
		};
		const first = ask('first', input.first);
		const second = first && ask('second', first);
		const aside = work.apart('aside', () => {
			if (input.aside.includes('')) throw new InputError('A word is empty.');
			return ask('aside', input.aside);
		});
		return { first, second, aside };
	},
	resultFile: (outcome) => ({ ...resultHeader('toy', outcome), ...outcome.result })
};

export const toyModel = (name = 'toy', changes = {}) => ({
	entry: { id: name, files: { weights: name } },
	layers: 2,
	heads: 2,
	bidirectional: false,
	interventions: [],
	...changes
});
