import { expect, test, vi } from 'vitest';
import { databaseFile } from './database-files';
import { fetchFiles } from './store';

vi.mock('./database-files');
// As on plain HTTP: no private file system, and no locks.
vi.stubGlobal('navigator', {});

const request = { entry: { files: { 'model.safetensors': { size: 4, sha256: 'a'.repeat(64) } } } };
const whole = { file: new Blob(['abcd']), whole: true };

test('a whole file in the database is used', async () => {
	vi.mocked(databaseFile).mockResolvedValue(whole);
	const { files } = await fetchFiles(request, () => {});
	expect(files['model.safetensors'].size).toBe(4);
});

test('one that another tab has begun again meanwhile is not, even at its full size', async () => {
	vi.mocked(databaseFile)
		.mockResolvedValueOnce(whole)
		.mockResolvedValue({ file: new Blob(['abXX']), whole: false });
	await expect(fetchFiles(request, () => {})).rejects.toThrow(/Another tab/);
});
