import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

/** A stand-in for the hub that serves one folder. Set `fault` to make its weights go wrong. */
export async function mockHub(folder) {
	const hub = { fault: undefined, requests: [] };
	const server = createServer((request, response) => {
		hub.requests.push(request.url);
		const name = request.url.split('/').at(-1);
		const body = readFileSync(`${folder}/${name}`);
		const fault = name === 'model.safetensors' ? hub.fault : undefined;
		if (typeof fault === 'number') return response.writeHead(fault).end();
		if (fault === 'html') return response.end('<html>Sign in to the wifi</html>');
		if (fault === 'corrupt') body[body.length - 1] ^= 1;
		response.writeHead(200, { 'Content-Length': body.length });
		if (fault === 'drop') response.write(body.subarray(0, 1000), () => response.destroy());
		else response.end(body);
	});
	await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
	return Object.assign(hub, {
		url: `http://127.0.0.1:${server.address().port}`,
		stop: () => server.close().closeAllConnections()
	});
}
