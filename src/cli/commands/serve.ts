import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';
import { InputError, messageOf } from '$lib/experiment/errors';
import { wholeNumber, type Command } from '../command';
import { MODEL_NAMES } from '../find-model';
import { ServedModels } from '../server/library';
import { startServer } from '../server/server';
import { builtSite } from '../site';

export const serveCommand: Command = {
	summary: 'Serve the site on this machine, or to a room, and fetch its model.',
	operands: {},
	flags: {
		port: { value: 'N', about: 'The port. Default: $PORT, or 4173.' },
		host: {
			value: 'ADDRESS',
			bare: '0.0.0.0',
			about: 'Also serve other machines on the network, or listen on this address only.'
		},
		'allow-host': {
			value: 'NAME,...',
			about: 'Without --host, also answer at these names, as a proxy on this machine needs.'
		},
		model: { value: 'MODEL', about: `The model that opens first, for every visitor. ${MODEL_NAMES}` }
	},
	example: 'biopsy serve --host',
	async run(_, { port = process.env.PORT || '4173', host = '127.0.0.1', model, allowHost: names }) {
		if (host === '') throw new InputError('--host needs an address. Use 0.0.0.0 to serve other machines.');
		const portNumber = wholeNumber('The port', port, 0, 65535);
		const library = await ServedModels.open(model);
		const allowed = names?.split(',').map((name) => name.trim().replace(/:\d+$/, ''));
		const url = await startServer(library, portNumber, host, builtSite(), allowed);
		console.error(`Bias Biopsy is at ${url}`);
		if (['0.0.0.0', '::'].includes(host)) console.error(invitation(url));
		// Not awaited: the page works from recorded results meanwhile.
		library.fetch(library.entries[0]).then(
			() => console.error(`${library.entries[0].title} is ready.`),
			(error) => console.error(`${messageOf(error)} Opening the page tries again.`)
		);
		return undefined;
	}
};

function invitation(own: string): string {
	const networks = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
		addresses
			.filter(({ family, internal }) => family === 'IPv4' && !internal)
			.map(({ address }) => ({ name, url: own.replace('localhost', address) }))
	);
	if (networks.length === 0) return 'This machine is on no network, so no other can reach it yet.';
	return [
		'Others on your network can open:',
		...networks.map(({ name, url }) => `  ${url}  (${name})`),
		...(process.stderr.isTTY ? [renderUnicodeCompact(networks[0].url, { border: 2 })] : []),
		'They can read the app, the model of --model and cached models that need no token. They can start no download here.'
	].join('\n');
}
