// The manifest describes the package as it is installed: the built modules, and only what is public.
const built = (path) => path.replace(/^\/?src\//, 'dist/lib/').replace(/\.ts$/, '.js');

const asInstalled = {
  name: 'as-installed',
  packageLinkPhase({ customElementsManifest: manifest }) {
    for (const module of manifest.modules) {
      // The analyzer takes some local variables for declarations.
      module.declarations = module.declarations.filter(({ kind }) => kind === 'class');
      for (const declaration of module.declarations) {
        declaration.members = declaration.members.filter(
          ({ description, privacy = 'public' }) => description && privacy === 'public',
        );
      }
    }
    const withBuiltPaths = (key, value) => (key === 'path' || key === 'module' ? built(value) : value);
    manifest.modules = JSON.parse(JSON.stringify(manifest.modules), withBuiltPaths);
  },
};

export default {
  globs: [
    'src/register.ts',
    'src/element/{properties,form-control,music-grid}.ts',
    'src/daily/{register,music-grid-daily}.ts',
  ],
  litelement: true,
  outdir: 'dist',
  packagejson: false,
  plugins: [asInstalled],
};
