name: cc-os
description: Fail a pull request that breaks links, paths or commands in the docs, and annotate the lines
branding:
  icon: book-open
  color: blue
inputs:
  since:
    description: >-
      The branch, tag or commit to compare with. The default is the base of the pull request or
      merge queue. Without one, the whole project is checked.
    default: ${{ github.base_ref || github.event.merge_group.base_sha }}
  paths:
    description: The files or folders to check, one on each line. The default is all of them.
    default: ""
  strict:
    description: Whether warnings fail the check too, true or false.
    default: "false"
  working-directory:
    description: The folder that holds the checkout.
    default: .
runs:
  using: composite
  steps:
    # Under a name of its own, this Deno does not replace the one that later steps use.
    - uses: denoland/setup-deno@v2.0.4
      with:
        deno-version: 2.9.6
        deno-binary-name: cc-os-deno
    - shell: bash
      run: sh "$GITHUB_ACTION_PATH/tools/action.sh"
      env:
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working-directory }}
