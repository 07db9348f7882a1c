import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resultKey } from '$lib/app/results/ledger';
import { recordingPath, unpackRecording } from '$lib/app/results/recording';
import { CATALOGUE } from '$lib/model/checkpoint/catalogue';
import { askPicture, PICTURE_RECORDING } from './record';

test('the recording holds all that the opening asks of the default model', async () => {
	const { model, revision, shape, results } = unpackRecording(
		readFileSync(`static/${recordingPath(PICTURE_RECORDING)}`)
	);
	expect([model, revision]).toEqual([CATALOGUE[0].id, CATALOGUE[0].revision]);
	const asked = [];
	await askPicture(model, shape.layers, async (name, request) => asked.push(resultKey(name, request)));
	expect(Object.keys(results)).toEqual(asked);
});
