import { expect, test } from 'vitest';
import { Answers, answersOf } from './answers';

const done = (value) => ({ value, done: true });

test('the oldest answer goes first, unless it is on screen', () => {
	const answers = new Answers();
	const releases = [answers.hold('a'), answers.hold('a')];
	const file = (key) => answers.file(key, done(key), 2);
	const left = () => [...'abcde'].filter((key) => answers.get(key)).join('');
	[...'abc'].forEach(file);
	expect(left()).toBe('ac');
	releases[0]();
	file('d');
	expect(left()).toBe('ad');
	releases[1]();
	file('e');
	expect(left()).toBe('de');
});

test('a partial answer never replaces a whole one', () => {
	const answers = new Answers();
	answers.file('a', done('whole'), 2);
	answers.file('a', { value: 'part', done: false }, 2);
	expect(answers.get('a')).toEqual(done('whole'));
});

test('a sweep is found again on its own engine only, and attention is not kept', () => {
	const [engine, other] = [{}, {}];
	for (const name of ['sweep', 'attention']) answersOf(engine, name).file('a', done(1), 2);
	expect(answersOf(engine, 'sweep').get('a')).toEqual(done(1));
	expect(answersOf(other, 'sweep').get('a')).toBeUndefined();
	expect(answersOf(engine, 'attention').get('a')).toBeUndefined();
});
