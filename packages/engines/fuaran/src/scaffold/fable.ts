export const FABLE_PANEL = `module App.FuaranPanel

open Fable.Core
open Fable.Core.JsInterop
open Feliz
open Fuaran.UI.Ops
open Fuaran.UI.Renderer

[<Emit("fetch('/api/fuaran', { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify($0) }).then(response => response.json())")>]
let private post (body: obj) : JS.Promise<obj> = jsNative

[<Emit("(tree => tree == null || typeof tree === 'string' ? tree : JSON.stringify(tree))($0.tree ?? $0.TreeJson)")>]
let private treeOf (reply: obj) : string option = jsNative

[<Emit("(reply => reply.error?.message ?? reply.Reason ?? (reply.Error ?? reply).Message)($0) ?? 'The reply held no usable tree.'")>]
let private failureOf (reply: obj) : string = jsNative

[<ReactComponent>]
let FuaranPanel () =
    let prompt, setPrompt = React.useState ""
    let status, setStatus = React.useState ""
    let busy, setBusy = React.useState false
    let treeJson, setTreeJson = React.useState (None: string option)

    let generate () =
        async {
            setBusy true
            setStatus "Generating…"

            try
                // Sending the last tree makes the turn an edit of it.
                let! reply = post (createObj [ "prompt" ==> prompt; "currentTree" ==> treeJson ]) |> Async.AwaitPromise

                match treeOf reply with
                | Some json when Result.isOk (JsonDecode.decodeNode json) ->
                    setTreeJson (Some json)
                    setPrompt ""
                    setStatus ""
                | _ -> setStatus (failureOf reply)
            with error ->
                setStatus error.Message

            setBusy false
        }
        |> Async.StartImmediate

    Html.section [
        Html.form [
            prop.onSubmit (fun event ->
                event.preventDefault ()
                generate ())
            prop.children [
                Html.input [
                    prop.ariaLabel "Describe the interface"
                    prop.value prompt
                    prop.onChange (fun (text: string) -> setPrompt text)
                ]
                Html.button [ prop.type'.submit; prop.disabled (busy || prompt.Trim() = ""); prop.text "Generate" ]
            ]
        ]
        Html.p [ prop.role "status"; prop.text status ]
        match treeJson |> Option.map JsonDecode.decodeNode with
        | Some(Ok tree) -> Render.renderWithSources BindingResolver.empty ignore tree
        | _ -> Html.none
    ]
`;
