import "./styles/index.css";
import { type JSX, render } from "preact";
import { useLoad } from "./api/use-load";
import { language, loadLanguage, rememberLanguage } from "./i18n";
import { resumeQueue } from "./people/queue";
import { address, followLinks, query } from "./router";
import { resolve } from "./routes";
import { served } from "./served";
import { Frame } from "./ui/frame";
import { Loaded, NotFound } from "./ui/states";

function CurrentPage({ pathname }: { pathname: string }): JSX.Element {
  const route = useLoad(async () => (await resolve(pathname)) ?? { Page: NotFound, part: "" }, []);
  return <Loaded from={route}>{({ Page, part }) => <Page part={part} />}</Loaded>;
}

function App(): JSX.Element {
  const { pathname } = address.value;
  return (
    <Frame>
      <CurrentPage key={pathname} pathname={pathname} />
    </Frame>
  );
}

async function boot(): Promise<void> {
  // Both are fetched before the served text is replaced, so that a lesson does not blink.
  await Promise.all([loadLanguage(served.language), resolve(location.pathname).catch(() => undefined)]);
  if (query("lang")) rememberLanguage(language.value);
  followLinks();
  resumeQueue();
  served.root.replaceChildren();
  render(<App />, served.root);
}

void boot();
