// Swapping thousands of vignettes takes long enough to freeze a page, and the model's worker may still be loading.
import { expose } from 'comlink';
import { casesFrom } from '$lib/import/table/cases';
import { regroup } from '$lib/import/table/groups';

const api = { casesFrom, regroup };

export type TableApi = typeof api;
expose(api);
