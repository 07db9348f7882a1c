import type { SavedFormat } from '../../saved-format';
import type { Session } from '../session/session.svelte';
import { PageStorage } from './page-storage.svelte';

/** A page's state is made at the first visit and then kept, so that its work goes on while another page is open. */
export function pageState<Saved extends object, Page>(
	format: SavedFormat<Saved>,
	Make: new (storage: PageStorage<Saved>, session: Session) => Page
): (session: Session) => Promise<Page> {
	const opened = new WeakMap<Session, Promise<Page>>();
	const open = async (session: Session): Promise<Page> => {
		const storage = await PageStorage.open(format);
		let page: Page;
		$effect.root(() => void (page = new Make(storage, session)));
		return page!;
	};
	return (session) => {
		if (!opened.has(session)) opened.set(session, open(session));
		return opened.get(session)!;
	};
}
