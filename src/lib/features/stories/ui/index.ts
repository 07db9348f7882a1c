export { default as SaveScene } from './SaveScene.svelte';

// Every page has the button above, and must not fetch these with it.
export const lessonsPage = (): Promise<typeof import('./lessons/LessonsPage.svelte')> =>
	import('./lessons/LessonsPage.svelte');
export const editorPage = (): Promise<typeof import('./editor/EditorPage.svelte')> =>
	import('./editor/EditorPage.svelte');
export const shareDialog = (): Promise<typeof import('./ShareOpenStory.svelte')> =>
	import('./ShareOpenStory.svelte');
