# shellcheck shell=sh
facts=$("$1" -p 'process.versions.node + " " + process.execPath') || exit 1
say version "${facts%% *}"
tool POUNCE_RUNNER "${facts#* }"
# Where "npm install --global" puts the site's libraries, if not beside node itself.
libraries=
for folder in "${NPM_CONFIG_PREFIX:-$HOME/.npm-global}/lib/node_modules" "$HOME/.node_modules"; do
  reads "$folder"
  libraries=$libraries:$folder
done
IFS=:
for folder in ${NODE_PATH-}; do
  case $folder in /*/node_modules | /*/node_modules/) reads "$folder" ;; esac
done
unset IFS
say set "NODE_PATH=${NODE_PATH-}$libraries"
