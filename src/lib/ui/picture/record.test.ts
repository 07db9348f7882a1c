import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../model/checkpoint/catalogue';
import { unpackRecording } from '../state/recording';
import { keyOf } from '../state/requests';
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
