// How a view is saved as a scene. Stories are a feature above the pages that have the views, so the shell hands their
// button down.
import { getContext, setContext, type Component } from 'svelte';
import type { PatchMapSettings } from '$lib/probes/patch-cell';
import type { Figure } from '$lib/viz/figure/figure';

/** What is on screen. Without a figure or a condition, it is of the playground's draft. */
export type SceneOffer =
	| { view: 'pair' | 'groups' | 'route' | 'lens' | 'price' }
	| { view: 'attention'; head: { layer: number; head: number } }
	| { view: 'patch'; patch: PatchMapSettings; range: number }
	| { view: 'crowd' | 'dial'; template: string; knobs?: number[] }
	| { view: 'figure'; figure: Figure };

export type SceneButton = Component<{ offer: () => SceneOffer }>;

const KEY = Symbol('scene button');

/** Nothing takes the button off a page whose figures are not the user's to pass on. */
export const setSceneButton = (button: SceneButton | undefined): void => void setContext(KEY, button);
export const getSceneButton = (): SceneButton | undefined => getContext(KEY);
