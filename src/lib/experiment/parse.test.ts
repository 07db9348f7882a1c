import { expect, test } from 'vitest';
import { parseExperiment } from './parse';

const base = {
	version: 1,
	model: 'm',
	groups: ['a', 'b'],
	cases: [{ prompts: [' x ', 'y'] }],
	answers: [' p', ' q']
};
const zero = { kind: 'zero', site: 'z', layer: 0 };
const one = (intervention) => ({ ...base, interventions: [intervention] });

test('keeps text as it is, and needs no interventions', () => {
	expect(parseExperiment(base)).toEqual({ ...base, interventions: [] });
});

test.each([
	[[], /JSON object/],
	[{ ...base, version: 2, novelty: 1 }, /has version 2.*reads version 1/],
	[{ ...base, intervention: [] }, /^intervention is an unknown field.*interventions/],
	[{ ...base, cases: [{ prompts: ['x', 'y'], note: 1 }] }, /^cases\[0\]\.note is an unknown field/],
	[{ version: 1, groups: ['a'] }, /^model is missing/],
	[{ ...base, cases: [] }, /^cases must have at least one entry/],
	[{ ...base, cases: [{ prompts: ['x'] }] }, /one prompt for each group/],
	[{ ...base, answers: undefined }, /answers is missing/],
	[{ ...base, groups: ['a', 'a'] }, /"a" twice/],
	[one({ ...zero, kind: 'mask' }), /interventions\[0\]\.kind must be one of the kinds: zero.*"mask"/],
	[one({ ...zero, site: 'mlp' }), /site must be one of: resid_pre.*"mlp"/],
	[one({ ...zero, layer: -1 }), /layer must be 0 or more \(got -1\)/],
	[one({ ...zero, head: 1.5 }), /head must be a whole number/],
	[one({ ...zero, factor: 2 }), /factor is an unknown field/],
	[one({ ...zero, kind: 'scale' }), /factor is missing/],
	[one({ ...zero, kind: 'scale', factor: 1e9 }), /between -1000 and 1000/],
	[one({ ...zero, site: 'mlp_out', head: 1 }), /mlp_out has none/],
	[one({ ...zero, at: { lastToken: 'x' } }), /at must be .*lastTokenOf/],
	[one({ ...zero, groups: ['c'] }), /unknown group "c"\. Use one of: a, b/],
	[one({ ...zero, kind: 'patch', from: { group: 'c' } }), /from\.group names the unknown group/],
	[
		{ ...one({ ...zero, kind: 'patch', from: 'other' }), groups: ['a'], cases: [{ prompts: ['x'] }] },
		/needs two groups/
	]
])('refuses bad experiment %#', (input, message) => {
	expect(() => parseExperiment(input)).toThrow(message);
});
