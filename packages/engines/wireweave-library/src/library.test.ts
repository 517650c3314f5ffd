import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hasPostgres, startPostgres, tempDir } from "@core/tooling/testing";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import {
  exportLibrary,
  fileSharing,
  gallery,
  importLibrary,
  libraryOf,
  linkSharing,
  openLibraryDatabase,
  openLink,
} from "./index.ts";

const code = (text) => `page { text "${text}" }`;
const names = ({ wireframes }) => wireframes.map(({ name }) => name);

describe.each(["libsql", ...(hasPostgres() ? ["postgres"] : [])])("on %s", (kind) => {
  let postgres;
  let database;
  let second;
  beforeAll(async () => {
    postgres = kind === "postgres" ? await startPostgres() : undefined;
    const place = { url: postgres?.url, file: join(tempDir(), "library.db") };
    [database, second] = await Promise.all([openLibraryDatabase(place), openLibraryDatabase(place)]);
  });
  afterAll(async () => {
    await Promise.all([database.close(), second.close()]);
    await postgres?.stop();
  });
  function newTeam(sharing = linkSharing("http://wireframes.test")) {
    const shelf = { database, team: randomUUID() };
    const library = libraryOf(shelf, sharing);
    const save = async (name, more = {}) =>
      (await library.saveWireframe({ name, code: code(name), ...more })).wireframe;
    return { ...library, shelf, save };
  }
  const history = async (team, wireframeId) =>
    (await team.getVersions({ wireframeId })).versions.map((version) => version.code).reverse();

  test("lists filter by project and tags, page, and keep their totals", async () => {
    const team = newTeam();
    const { project } = await team.createProject({ name: " App ", color: "2563EB" });
    const a = await team.save("a", { tags: ["Web", "web", "x,y"], projectId: project.id });
    const b = await team.save("b", { tags: ["web"] });
    await team.save("c");
    expect([project.name, project.color, a.tags]).toEqual(["App", "#2563EB", ["Web", "x", "y"]]);
    expect(await team.listWireframes({ limit: 2 })).toMatchObject({
      wireframes: [{ name: "c" }, { name: "b" }],
      total: 3,
      nextOffset: 2,
    });
    expect(names(await team.listWireframes({ offset: 2 }))).toEqual(["a"]);
    expect(names(await team.listWireframes({ tags: ["WEB"] }))).toEqual(["b", "a"]);
    expect(await team.listWireframes({ tags: ["web", "y"], projectId: project.id })).toMatchObject({
      wireframes: [{ name: "a" }],
      total: 1,
    });
    await team.updateWireframe({ id: a.id, tags: [] });
    await team.deleteWireframe({ id: b.id });
    expect(await team.listWireframes({ tags: ["web"] })).toEqual({ wireframes: [], total: 0 });
    expect(names(await team.listWireframes({}))).toEqual(["a", "c"]);
    await team.updateProject({ id: project.id, isArchived: true });
    expect((await team.listProjects({})).projects).toMatchObject([{ name: "Default", wireframeCount: 1 }]);
    expect((await team.listProjects({ includeArchived: true })).total).toBe(2);
  });

  test("new code and each restore add a version, and nothing else does", async () => {
    const team = newTeam();
    const { id } = await team.save("one");
    await team.updateWireframe({ id, name: "renamed", code: code("one") });
    await team.updateWireframe({ id, code: code("two"), expectedVersion: 1 });
    await expect(team.updateWireframe({ id, code: code("late"), expectedVersion: 1 })).rejects.toMatchObject({
      details: { currentVersion: 2 },
    });
    await team.restoreVersion({ wireframeId: id, version: 1 });
    expect(await team.restoreVersion({ wireframeId: id, version: 3 })).toMatchObject({
      wireframe: { version: 4, name: "renamed" },
    });
    expect(await history(team, id)).toEqual(["one", "two", "one", "one"].map(code));
    expect(await team.diffVersions({ wireframeId: id, versionA: 1, versionB: 2 })).toMatchObject({
      identical: false,
      summary: { changedCount: 2 },
    });
    await expect(team.restoreVersion({ wireframeId: id, version: 9 })).rejects.toThrow("versions 1 to 4");
  });

  test("a long history can be read to its end", async () => {
    const team = newTeam();
    const { id } = await team.save("first");
    for (const letter of "ab") await team.updateWireframe({ id, code: code(letter.repeat(10_000)) });
    expect((await team.getVersions({ wireframeId: id })).versions.map((each) => each.code !== undefined)).toEqual([
      true,
      false,
      false,
    ]);
    expect((await team.getVersions({ wireframeId: id, offset: 2 })).versions).toMatchObject([
      { version: 1, code: code("first") },
    ]);
    expect((await team.getVersions({ wireframeId: id, offset: 99 })).versions).toEqual([]);
  });

  test("writers on two connections never share a version", async () => {
    const team = newTeam();
    const other = libraryOf({ ...team.shelf, database: second }, linkSharing(""));
    const { id } = await team.save("start");
    const replies = await Promise.all(
      Array.from({ length: 30 }, (_, index) => (index % 2 ? team : other).updateWireframe({ id, code: code(index) })),
    );
    const stored = await history(team, id);
    expect(stored).toHaveLength(31);
    expect(replies.map(({ wireframe }) => stored[wireframe.version - 1])).toEqual(
      replies.map((_, index) => code(index)),
    );
    const race = await Promise.allSettled(
      [team, other].map((each) => each.updateWireframe({ id, code: code(randomUUID()), expectedVersion: 31 })),
    );
    expect(race.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  });

  test("faulty code is saved as it is; bad fields are refused and change nothing", async () => {
    const team = newTeam();
    const faulty = '\uFEFFpage { buton "é😀?" }\r\n';
    const { wireframe, diagnostics } = await team.saveWireframe({ name: "'; --", code: faulty });
    expect(diagnostics).toMatchObject([{ code: "UNKNOWN_ELEMENT" }]);
    for (const bad of [
      { name: " " },
      { code: "a\0" },
      { description: "\0" },
      { code: "a".repeat(2 ** 21 + 1) },
      { tags: ["t".repeat(51)] },
    ]) {
      await expect(team.updateWireframe({ id: wireframe.id, code: code("x"), ...bad })).rejects.toMatchObject({
        name: "UserError",
      });
    }
    await expect(team.listWireframes({ limit: 1.5 })).rejects.toThrow("limit");
    await expect(team.createShare({ wireframeId: wireframe.id })).rejects.toThrow("syntax faults");
    expect((await team.getWireframe({ id: wireframe.id })).wireframe).toEqual({ ...wireframe, code: faulty });
  });

  test("the gallery shows only what is public", async () => {
    const [team, tags] = [newTeam(), [randomUUID()]];
    const { id } = await team.save("open", { tags, isPublic: true });
    await team.save("private", { tags });
    expect(await newTeam().gallery({ tags })).toMatchObject({
      wireframes: [{ name: "open", code: code("open") }],
      total: 1,
    });
    await team.updateWireframe({ id, isPublic: false });
    expect((await team.gallery({ tags })).total).toBe(0);
  });

  test("a file share refuses what it cannot enforce, and goes with its wireframe", async () => {
    const team = newTeam(fileSharing(tempDir()));
    const { id: wireframeId } = await team.save("shown");
    for (const more of [{ password: "secret" }, { expiresInDays: 1 }])
      await expect(team.createShare({ wireframeId, ...more })).rejects.toThrow("team server");
    const { share } = await team.createShare({ wireframeId });
    expect((await team.listShares({ wireframeId })).shares).toEqual([share]);
    expect(readFileSync(share.path, "utf8")).toContain(">shown<");
    const { share: second } = await team.createShare({ wireframeId });
    await team.revokeShare({ wireframeId, id: second.id });
    expect([existsSync(second.path), (await team.listShares({ wireframeId })).shares]).toEqual([false, [share]]);
    await team.deleteWireframe({ id: wireframeId });
    expect(existsSync(share.path)).toBe(false);
  });

  test("a search of the gallery ignores case and accents, and takes signs as they are", async () => {
    const team = newTeam();
    for (const name of ["Café Ōsaka", "ЁЛКА 70%", "a*b [c] x.y\\z"])
      await team.saveWireframe({ name, code: "page {}", tags: ["accents"], isPublic: true });
    const found = async (search) => (await gallery(database, { tags: ["accents"] }, search)).total;
    const searches = ["cafe", "CAFÉ osaka", "елка", "0%", "*", "[c]", "x.y\\z", "c.fe", "caf?", "cafe 50"];
    expect(await Promise.all(searches.map(found))).toEqual([1, 1, 1, 1, 1, 1, 1, 0, 0, 0]);
  });

  test("a link counts wrong passwords, even in parallel, and expires", async () => {
    const team = newTeam();
    const { id: wireframeId } = await team.save("shown");
    const { share } = await team.createShare({ wireframeId, password: "open sesame", expiresInDays: 1 });
    await team.updateWireframe({ id: wireframeId, code: "page {" });
    const open = (password?, pass?, who = {}) =>
      openLink(database, share.url.split("/").at(-1), { password, pass, ...who });
    expect(JSON.stringify([share, await database.all("SELECT * FROM wireweave_shares")])).not.toContain("sesame");
    expect(await open()).toEqual({ state: "locked" });
    const openings = await Promise.all(Array.from({ length: 10 }, () => open("open sesame")));
    expect(openings).toMatchObject(Array(10).fill({ state: "open", version: 1, latest: 2 }));
    const guesses = await Promise.all(Array.from({ length: 12 }, () => open("guess")));
    expect(guesses.filter(({ state }) => state === "wrong-password")).toHaveLength(5);
    expect((await open("open sesame")).state).toBe("too-many-attempts");
    expect((await open("open sesame", "", { id: "another" })).state).toBe("open");
    const disguised = await Promise.all(Array.from({ length: 22 }, (_, id) => open("guess", "", { id })));
    expect(disguised.filter(({ state }) => state === "wrong-password")).toHaveLength(20);
    expect((await open("open sesame", "", { address: "elsewhere" })).state).toBe("open");
    await database.run("UPDATE wireweave_shares SET attempts = 100 WHERE id = ?", [share.id]);
    expect((await open("open sesame", "", { address: "elsewhere" })).state).toBe("too-many-attempts");
    expect((await open(undefined, openings[0].pass)).state).toBe("open");
    expect((await open(undefined, `9${openings[0].pass}`)).state).toBe("locked");
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 16 * 60_000);
    expect((await open("open sesame")).state).toBe("open");
    clock.mockReturnValue(Date.now() + 24 * 3_600_000);
    expect((await open("open sesame")).state).toBe("expired");
    clock.mockRestore();
  });

  test("edits replace text, all or nothing, and the reply can leave the code out", async () => {
    const team = newTeam();
    const saved = await team.saveWireframe({ name: "A", code: 'page {\r\n text "a" text "a"\r\n}', echo: false });
    const { id } = saved.wireframe;
    const edit = (...edits) => team.updateWireframe({ id, edits, echo: false });
    await expect(edit({ find: "page", replace: "x" }, { find: "b", replace: "c" })).rejects.toThrow("edits[1].find");
    await expect(edit({ find: '"a"', replace: "" })).rejects.toThrow("2 places");
    const edited = await edit({ find: '"a"', replace: '"$&"', all: true }, { find: "{\n", replace: "{\n divider\n" });
    expect([saved.wireframe.code, edited]).toMatchObject([
      undefined,
      { valid: true, wireframe: { version: 2, code: undefined } },
    ]);
    expect((await team.getWireframe({ id })).wireframe.code).toBe('page {\r\n divider\r\n text "$&" text "$&"\r\n}');
  });

  test("the gallery is searched by words, in any letter case", async () => {
    const team = newTeam();
    await team.save("Гавань 50%", { isPublic: true, description: "Moorings" });
    await team.save("Гавань 500", { isPublic: true });
    await team.save("Гавань 50% private", { description: "Moorings" });
    for (const [search, total] of Object.entries({ гавань: 2, "50%": 1, "MOOR гавань": 1, nowhere: 0 }))
      expect((await gallery(database, {}, search)).total, search).toBe(total);
  });

  test("an export imports with its history, and an import never overwrites", async () => {
    const [from, to, folder] = [newTeam(), newTeam(), tempDir()];
    const { project } = await from.createProject({ name: "App" });
    const { id } = await from.save("../Café", { projectId: project.id, tags: ["web"] });
    await from.updateWireframe({ id, code: code("two") });
    expect(await exportLibrary(from.shelf, folder)).toMatchObject({ wireframes: 1, versions: 2 });
    await expect(exportLibrary(from.shelf, folder)).rejects.toThrow("not empty");
    expect(await importLibrary(to.shelf, folder)).toMatchObject({ added: 1, versions: 2 });
    for (const team of [from, to])
      expect(await importLibrary(team.shelf, folder)).toMatchObject({ unchanged: 1, versions: 0 });
    const [copy] = (await to.listWireframes({ tags: ["web"] })).wireframes;
    expect((await to.listProjects({})).projects).toMatchObject([{ id: copy.projectId, name: "App" }]);

    writeFileSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.startsWith("café")),
      ),
      code("edited"),
    );
    writeFileSync(join(folder, "Loose.WF"), `\uFEFF${code("loose")}`);
    expect(await importLibrary(to.shelf, folder)).toMatchObject({ added: 1, updated: 1 });
    expect(await importLibrary(to.shelf, folder)).toMatchObject({ unchanged: 2 });
    expect(await history(to, copy.id)).toEqual(["../Café", "two", "edited"].map(code));

    await from.updateWireframe({ id, code: code("another way") });
    await exportLibrary(from.shelf, join(folder, ".later"));
    expect(await importLibrary(to.shelf, join(folder, ".later"))).toMatchObject({ copied: 1 });
    expect((await history(to, copy.id)).at(-1)).toBe(code("edited"));
  });

  test("a damaged or newer export imports nothing", async () => {
    const [team, folder] = [newTeam(), tempDir()];
    writeFileSync(join(folder, "a.wf"), code("fine"));
    writeFileSync(join(folder, "b.wf"), Buffer.from(`\uFEFF${code("wide")}`, "utf16le"));
    await expect(importLibrary(team.shelf, folder)).rejects.toThrow("UTF-8");
    writeFileSync(join(folder, "library.json"), '{"format":2}');
    await expect(importLibrary(team.shelf, folder)).rejects.toThrow("format 2");
    expect((await team.listWireframes({})).total).toBe(0);
  });
});
