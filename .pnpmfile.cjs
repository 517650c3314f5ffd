/** Everything that a package was built from is inside its bundle, so its published manifest does not name it. */
function beforePacking({ devDependencies: _bundled, scripts: _forTheWorkspace, ...published }) {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  // npm accepts provenance only where the manifest names the repository that built it.
  return repository ? { ...published, repository: { type: "git", url: `git+${server}/${repository}.git` } } : published;
}

module.exports = { hooks: { beforePacking } };
