import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unpackRecording } from '$lib/app/session/recording';
import { keyOf } from '$lib/app/session/requests';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { askPicture, PICTURE_RECORDING } from './record';

test('the recording holds all that the opening asks of the default model', async () => {
	const { model, revision, architecture, results } = unpackRecording(
		readFileSync(`static/${PICTURE_RECORDING}`)
	);
	expect([model, revision]).toEqual([CATALOGUE[0].id, CATALOGUE[0].revision]);
	const asked = [];
	await askPicture(model, architecture.layers, async (name, request) => asked.push(keyOf(name, request)));
	expect(Object.keys(results)).toEqual(asked);
});
