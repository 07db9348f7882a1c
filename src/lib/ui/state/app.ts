import { createContext } from 'svelte';
import type { Study } from '../study/study.svelte';
import type { Playground } from './playground.svelte';

/** What outlives a page: the playground, whose engine every page uses, and the study, which runs on meanwhile. */
export interface App {
	playground: Playground;
	study: Study;
}

export const [getApp, setApp] = createContext<App>();
