import { type ComponentType, useEffect, useState } from "react";
import { pageAt } from "../lib/paths";
import { NavigationContext } from "../navigation";

interface Page {
  route: string;
  title: string;
  Page: ComponentType;
}

const hashNavigation = {
  navigate: (path: string) => window.location.assign(`#${path}`),
  back: () => window.history.back(),
  hrefOf: (path: string) => `#${path}`,
};

/** Shows the page whose route stands after the "#", or else the first. */
export function HashRouter({ pages }: { pages: readonly [Page, ...Page[]] }) {
  const [{ page, params }, setPlace] = useState({ page: pages[0], params: {} });

  useEffect(() => {
    function show() {
      const { hash } = window.location;
      const place = hash ? pageAt(pages, hash.slice(1)) : { page: pages[0], params: {} };
      if (!place) return;
      setPlace(place);
      document.title = place.page.title;
      window.scrollTo(0, 0);
    }
    show();
    window.addEventListener("hashchange", show);
    return () => window.removeEventListener("hashchange", show);
  }, [pages]);

  return (
    <NavigationContext.Provider value={{ ...hashNavigation, params }}>
      <page.Page />
    </NavigationContext.Provider>
  );
}
