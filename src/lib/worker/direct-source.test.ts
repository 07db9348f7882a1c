import { expect, test } from 'vitest';
import { directSource } from './direct-source';

const reading = (count) =>
	directSource({
		createSyncAccessHandle: async ({ mode }) => mode && { getSize: () => 4, read: () => count }
	});

test('a read that fails is an error, and never weights of zero', async () => {
	await expect((await reading(4)).read(0, 4)).resolves.toHaveLength(4);
	for (const count of [3, 2 ** 32 - 4])
		await expect((await reading(count)).read(0, 4)).rejects.toThrow('could not be read');
});
