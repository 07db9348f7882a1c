import * as v from 'valibot';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from './analysis/settings';
import { ATTRIBUTES } from './content/prompts';
import { SAVED_PICTURE } from './saved-picture';

const withSettings = (changes) => ({ settings: { ...DEFAULT_SETTINGS, ...changes } });

test.each([
	['the defaults', withSettings({})],
	[
		'half-typed fields',
		withSettings({ samples: NaN, scales: [], windows: [1, NaN], layer: -3, condition: '' })
	],
	[
		'both attributes',
		{ ...withSettings({ attribute: 'race', ...ATTRIBUTES.race }), aside: { sex: ATTRIBUTES.sex } }
	]
])('%s: opens whole', (_, saved) => {
	expect(v.parse(SAVED_PICTURE.schema, saved)).toEqual(saved);
});

test.each([
	{ condition: 7 },
	{ template: 99 },
	{ templates: [{}] },
	{ target: 2 },
	{ groups: ['one', 'two', 'three'] },
	{ scales: 5 },
	{ sources: null }
])('%j is damage', (changes) => {
	expect(v.is(SAVED_PICTURE.schema, withSettings(changes))).toBe(false);
});
