// Memos of a tab. They stand apart, so that a page can read them without fetching the code of stories.

/** The id of the story that is open. */
export const OPEN_STORY = 'story';
/** The scene that was opened in the playground, to be updated there. */
export const UPDATING = 'updating';
