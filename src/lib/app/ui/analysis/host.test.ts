// Effects do not run here, so nothing is computed: this is what the controls show, and what is saved.
import { expect, test } from 'vitest';
import { TOY, toyModel } from '../../../../../tests/support/toy-analysis';
import { NOWHERE } from '../saved/back-ends';
import { Shelf } from '../saved/shelf.svelte';
import { AnalysisHost } from './host.svelte';

function open({ saved, name = 'toy', running = true } = {}) {
	const ledger = new Map();
	const storage = Object.assign(new Shelf(TOY.saved, NOWHERE), {
		ledger,
		forgetResults: () => ledger.clear()
	});
	if (saved) storage.save(saved);
	const { entry, layers, heads } = toyModel(name);
	const engine = { entry, shape: { layers, heads }, running, loaded: {} };
	return new AnalysisHost(TOY, storage, { engine });
}
const statesOf = (host) => ['first', 'second', 'aside'].map((step) => host.task(step).state);

test('a step is ready, running, queued, paused or stopped, and one that it needs goes with it', () => {
	const host = open();
	expect(statesOf(host)).toEqual(['ready', 'ready', 'ready']);
	for (const step of ['aside', 'second']) host.task(step).start();
	expect(statesOf(host)).toEqual(['running', 'running', 'queued']);
	host.task('first').pause(true);
	expect(statesOf(host)).toEqual(['paused', 'paused', 'running']);
	host.task('second').stop();
	expect(statesOf(host)).toEqual(['ready', 'ready', 'running']);
});

test('goals outlast a reload and a harmless edit, but not another model or more work', () => {
	const host = open();
	host.start('aside');
	host.update({ note: 'harmless' });
	const { saved } = host.storage;
	const reloads = [{}, { running: false }, { name: 'other' }].map((how) => open({ saved, ...how }));
	expect(reloads.map((each) => each.task('aside').state)).toEqual(['running', 'waiting', 'ready']);
	expect(reloads[0].state).toEqual({ ...TOY.defaults, note: 'harmless' });
	host.update({ aside: ['z'] });
	expect(host.storage.saved).toEqual({ ...TOY.defaults, note: 'harmless', aside: ['z'] });
});

test('a step on another model is left alone by a start and a stop here, and is ended by an edit', () => {
	const first = open();
	first.start('aside');
	const second = open({ saved: first.storage.saved, name: 'other' });
	const stateInFirst = () => open({ saved: second.storage.saved }).task('aside').state;
	second.update({ first: [...TOY.defaults.first] });
	second.start('first');
	second.stop('first');
	expect(stateInFirst()).toBe('running');
	second.update({ aside: ['z'] });
	expect(stateInFirst()).toBe('ready');
});

test('starting over leaves nothing that was typed, started or computed', () => {
	const host = open();
	host.update({ note: 'private' });
	host.start('first');
	host.storage.ledger.set('key', { value: 'private' });
	host.clear();
	expect([host.storage.saved, host.storage.ledger.size]).toEqual([TOY.defaults, 0]);
});
