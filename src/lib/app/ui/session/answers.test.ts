import { expect, test } from 'vitest';
import { Answers } from './answers';

const done = (value) => ({ value, done: true });

test('a probe’s oldest answer goes first, unless it is on screen, and takes no other probe’s place', () => {
	const answers = new Answers();
	const releases = [answers.hold('generate a'), answers.hold('generate a')];
	const file = (key) => answers.file(`generate ${key}`, done(key));
	const left = () => [...'abcdefg'].filter((key) => answers.get(`generate ${key}`)).join('');
	answers.file('sweep a', done(1));
	[...'abcde'].forEach(file);
	expect(left()).toBe('acde');
	releases[0]();
	file('f');
	expect(left()).toBe('adef');
	releases[1]();
	file('g');
	expect(left()).toBe('defg');
	expect(answers.get('sweep a')).toEqual(done(1));
});

test('a partial answer never replaces a whole one', () => {
	const answers = new Answers();
	answers.file('sweep a', done('whole'));
	answers.file('sweep a', { value: 'part', done: false });
	expect(answers.get('sweep a')).toEqual(done('whole'));
});
