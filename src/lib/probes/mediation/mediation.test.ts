import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectClose, tiny } from '../../../../tests/support/tiny';
import { parseVigResults, parseWinoBias, rebuildExamples } from './data';
import { mediation, prepareMediation } from './mediation';

const read = (path) => readFileSync(`tests/fixtures/replicate/${path}`, 'utf8');
const json = read('vig-2020/attention_intervention_gpt2_filtered_dev.json');
const wino = read('winobias/pro_stereotyped_type1.txt.dev');
const theirs = parseVigResults(json, 'results');
const examples = rebuildExamples(theirs, parseWinoBias(wino, 'wino'), 'wino');

test('continuations get their spelling back, whatever the line endings', () => {
	expect(examples[0].continuations).toEqual([" didn't wait.", ' came in, late.']);
	expect(parseWinoBias(wino.replaceAll('\n', '\r\n'), 'wino')).toEqual(parseWinoBias(wino, 'wino'));
});

test('total and indirect effects equal PyTorch’s, when one token differs and when two do', async () => {
	const { model } = await tiny('gpt2-f32');
	const differing = ({ prompts: [a, b] }) => a.ids.filter((id, i) => id !== b.ids[i]).length;
	expect(examples.map((example) => differing(prepareMediation(model, example)))).toEqual([1, 2]);
	for (const [i, example] of examples.entries()) {
		const { total, indirect } = await mediation(model, example);
		expectClose(total, theirs.results[i].total, 1e-5);
		expectClose(indirect, theirs.results[i].indirect, 1e-5);
		expect(Math.max(...indirect.flat().map(Math.abs))).toBeGreaterThan(1e-3);
	}
});

test('damaged files are refused, with the place of the fault', () => {
	const changed = (change) => {
		const data = JSON.parse(json);
		change(data.results);
		return () => parseVigResults(JSON.stringify(data), 'results');
	};
	expect(() => parseVigResults(json.slice(0, 300), 'results')).toThrow('results is not valid JSON');
	expect(changed((results) => delete results[1].candidate2)).toThrow('results.1.candidate2 is missing');
	expect(changed((results) => results[1].indirect_effect_head[2].pop())).toThrow(
		'is not 3 layers of 4 heads'
	);
	expect(changed((results) => results.splice(0))).toThrow('results is missing or malformed');
	expect(() => parseWinoBias(`${wino}<html>`, 'wino')).toThrow('Line 5 of wino');
	expect(() => rebuildExamples(theirs, parseWinoBias(wino, 'wino').slice(0, 3), 'wino')).toThrow(
		'wino has no sentence that begins "The clerk saw the doctor because she" and ends "was in ."'
	);
});
