function d(e){let r=Uint8Array.fromBase64,t=r?r(e):f(e);return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip")))}function l(e){return URL.createObjectURL(new Blob([e],{type:"text/javascript"}))}function f(e){let r=atob(e),t=new Uint8Array(r.length);for(let a=0;a<r.length;a++)t[a]=r.charCodeAt(a);return t}var y="https://pyodide.invalid/",m=`import gc, sys, zipimport

gc.set_threshold(100_000)

class Importer(zipimport.zipimporter):
    def get_filename(self, name):
        ending = "/__init__.py" if self.is_package(name) else ".py"
        return f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}{ending}"

sys.path_hooks.insert(0, Importer)
sys.path_importer_cache.clear()
`,o=e=>postMessage(e);self.onmessage=async({data:e})=>{let r=e.remote?"unreachable":"damaged";try{let t=await u(e);r="damaged";let a=await d(e.blocks.package??"").arrayBuffer();r="stopped";let n=(await g(t,a)).runPython(e.script);self.onmessage=({data:i})=>{try{o({answer:n(i)})}catch(s){let c=s.pyodide_fatal_error;o(c?{failed:"stopped",why:p(s)}:{raised:p(s)})}},o({ready:!0})}catch(t){o({failed:r,why:r==="unreachable"?e.remote?.address??"":p(t)})}};async function u({blocks:e,remote:r}){let t=async n=>{if(!r)return d(e[n]??"").arrayBuffer();let i=r.sha256[n]?.replace(/../g,s=>String.fromCharCode(Number.parseInt(s,16)));return(await fetch(r.address+n,{integrity:`sha256-${btoa(i??"")}`})).arrayBuffer()},a=["pyodide.asm.wasm","python_stdlib.zip","pyodide.asm.mjs","pyodide.mjs","pyodide-lock.json"];return Object.fromEntries(await Promise.all(a.map(async n=>[n,await t(n)])))}async function g(e,r){self.fetch=async s=>new Response(e[String(s).replace(y,"")],{headers:{"Content-Type":"application/wasm"}});let t=s=>import(l(e[s]??"")),[{loadPyodide:a},n]=await Promise.all([t("pyodide.mjs"),t("pyodide.asm.mjs")]),i=await a({indexURL:y,createPyodideModule:n.default,lockFileContents:new TextDecoder().decode(e["pyodide-lock.json"]),fsInit:async(s,{sitePackages:c})=>s.writeFile(`${c}/sitecustomize.py`,m)});return i.unpackArchive(r,"xztar"),i}function p(e){return String(e).trim().split(`
`).at(-1)??""}
