import { messageOf } from '$lib/experiment/errors';

/** Something that the user starts and that may fail: whether it is under way, and why it last failed. */
export class UserAction {
	busy = $state(false);
	error = $state<string>();

	async run(work: () => unknown): Promise<void> {
		[this.busy, this.error] = [true, undefined];
		try {
			await work();
		} catch (thrown) {
			this.error = messageOf(thrown);
		}
		this.busy = false;
	}
}
