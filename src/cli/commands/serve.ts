import { fileURLToPath } from 'node:url';
import { InputError, messageOf } from '../../lib/experiment/errors';
import { wholeNumber, type Command } from '../command';
import { Library } from '../server/library';
import { startServer } from '../server/server';

/** Beside `dist/`, where every file of the built command lies. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../build', import.meta.url));

export const serveCommand: Command = {
	usage: 'serve [--port N] [--host ADDRESS] [--model NAME|FOLDER]',
	summary: 'Serve the playground, and download and cache its model.',
	flags: ['port', 'host', 'model'],
	operands: [],
	async run(_, { port = process.env.PORT || '4173', host = '127.0.0.1', model }) {
		if (host === '') throw new InputError('--host needs an address. Use 0.0.0.0 to serve other machines.');
		const portNumber = wholeNumber('The port', port, 0, 65535);
		const library = await Library.open(model);
		const url = await startServer(library, portNumber, host, SITE);
		console.error(`Bias Biopsy is at ${url}`);
		// Not awaited: the page works from recorded results meanwhile.
		library.fetch(library.entries[0]).then(
			() => console.error(`${library.entries[0].title} is ready.`),
			(error) => console.error(`${messageOf(error)} Opening the page tries again.`)
		);
		return undefined;
	}
};
