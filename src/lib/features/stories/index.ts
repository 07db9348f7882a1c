export { askStory, recordingNameOf } from './recording';
export { SHIPPED } from './shipped';
