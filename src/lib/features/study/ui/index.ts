export { SAVED_STUDY, type SavedStudy } from './saved-study';
export { getStudy, setStudy, Study } from './study.svelte';
export { default as StudyPage } from './StudyPage.svelte';
export { default as TestOnManyCases } from './TestOnManyCases.svelte';
