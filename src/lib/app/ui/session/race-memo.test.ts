import { expect, test, vi } from 'vitest';
import { recallRace, rememberRace } from './race-memo';

const stored = new Map();
vi.stubGlobal('localStorage', {
	getItem: (key) => stored.get(key) ?? null,
	setItem: (...item) => stored.set(...item)
});
const DAY = 24 * 3600_000;
const race = { candidate: 20, trusted: 50, conditions: 'a card' };

test('times are recalled for the same model and browser, for a week', () => {
	vi.stubGlobal('navigator', { userAgent: 'one' });
	rememberRace('model', race, 0);
	expect(recallRace('model', 6 * DAY)).toEqual(race);
	expect(recallRace('model', 8 * DAY)).toBeUndefined();
	expect(recallRace('another', DAY)).toBeUndefined();
	vi.stubGlobal('navigator', { userAgent: 'two' });
	expect(recallRace('model', DAY)).toBeUndefined();
});

test('a damaged memo is ignored', () => {
	rememberRace('model', { ...race, trusted: 'slow' }, 0);
	expect(recallRace('model', 0)).toBeUndefined();
	for (const key of stored.keys()) stored.set(key, '{');
	expect(recallRace('model', 0)).toBeUndefined();
});
