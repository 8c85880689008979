# The one PyInstaller spec, for every system. build.py runs it in a staged copy of the checkout,
# where the solver is compiled, the resources are inside the package and the icons are drawn.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from installers import contents
from installers.project import (
    APP_ID, CHECKOUT, LANGUAGES, MIME_TYPE, NAME, PUBLISHER, RUNTIME, VERSION,
)

package = CHECKOUT / "alsos_qt"
icons = CHECKOUT / "icons"
# Many modules are imported lazily, so all are named. A compiled one is `name.tag.so` or `name.pyd`.
modules = [
    ".".join([*path.parent.relative_to(CHECKOUT).parts, path.name.partition(".")[0]])
    for path in sorted(package.rglob("*"))
    if path.suffix in {".py", ".so", ".pyd"} and not path.name.startswith("__")
]

analysis = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    pathex=[str(CHECKOUT)],
    datas=[(str(package / "resources"), "alsos_qt/resources")],
    hiddenimports=[*modules, "PySide6.QtMultimedia", "PySide6.QtSvg"],
    excludes=contents.UNUSED_MODULES,
)
files = [entry for entry in analysis.binaries + analysis.datas if contents.is_wanted(*entry[:2])]
code = PYZ(analysis.pure)


def executable(name, *, console):
    branding = {}
    if sys.platform == "win32":
        from installers.version_resource import version_resource

        branding = {"icon": str(icons / "alsos.ico"), "version": version_resource(f"{name}.exe")}
    return EXE(
        code,
        analysis.scripts,
        [("X utf8", None, "OPTION")],  # Windows' Western code page has no ő for a pipe
        name=name,
        console=console,
        contents_directory=RUNTIME,
        exclude_binaries=True,
        upx=False,
        **branding,
    )


executables = [executable("alsos", console=sys.platform == "linux")]
if sys.platform == "win32":
    # alsos.exe has no console, so `replay` and `arena` need a twin that can print.
    executables.append(executable("alsos-cli", console=True))
folder = COLLECT(*executables, files, name="alsos", upx=False)

if sys.platform == "darwin":
    record = f"{APP_ID}.record"
    BUNDLE(
        folder,
        name="Alsos.app",
        icon=str(icons / "alsos.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            "CFBundleName": NAME,
            "CFBundleDisplayName": NAME,
            "CFBundleVersion": VERSION,
            "CFBundleLocalizations": LANGUAGES,
            "LSApplicationCategoryType": "public.app-category.card-games",
            # What PySide6's own binaries ask for, although their wheel is tagged for 13.
            "LSMinimumSystemVersion": "15.0",
            "NSHumanReadableCopyright": f"© {PUBLISHER}",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": f"{NAME} record",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [record],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": record,
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {
                        "public.filename-extension": ["alsos"],
                        "public.mime-type": MIME_TYPE,
                    },
                }
            ],
        },
    )
