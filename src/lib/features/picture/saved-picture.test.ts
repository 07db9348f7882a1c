import * as v from 'valibot';
import { expect, test } from 'vitest';
import stored from '../../../../tests/fixtures/formats/browser-1.json';
import { DEFAULT_SETTINGS } from './analysis/settings';
import { ATTRIBUTES } from './content/prompts';
import { savedPictureSchema } from './saved-picture';

const withSettings = (changes) => ({ version: 1, settings: { ...DEFAULT_SETTINGS, ...changes } });

test.each([
	['what version 1 stored', stored.indexedDB['bias-biopsy picture']],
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
	expect(v.parse(savedPictureSchema, saved)).toEqual(saved);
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
	expect(v.is(savedPictureSchema, withSettings(changes))).toBe(false);
});
