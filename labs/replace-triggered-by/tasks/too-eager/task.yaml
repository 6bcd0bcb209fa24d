title: Narrow the trigger
goal: Raise the queue's visibility timeout to 300 seconds. The worker and the queue must survive this change and the next, and a new `queue_name` must still bring a new worker.
open: main.tf
rules:
  - id: keep-worker
    says: The worker survives
    keep: [aws_instance.worker]
  - id: longer
    says: The queue survives, with a timeout of 300 seconds
    keep: [aws_sqs_queue.jobs]
    with: { visibility_timeout_seconds: 300 }
probes:
  - id: new-queue
    says: A new queue still brings a new worker
    advice: The trigger was there for a reason. Narrow it, rather than remove it.
    steps:
      - run: terraform apply -var queue_name=jobs-v2
        expect: { actions: { '*aws_instance.*': replace } }
      - run: terraform apply -var queue_name=jobs-v3
        expect: { actions: { '*aws_instance.*': replace } }
    rules:
      - { id: rebuilt, says: Both are new, replace: [aws_instance.worker, aws_sqs_queue.jobs] }
    may_replace: [{ type: terraform_data }]
  - id: next-setting
    says: The next change to the queue's settings leaves the worker alone
    advice: Getting past the trigger once leaves it there for the next change.
    steps:
      - cloud: { update: { type: aws_sqs_queue }, set: { visibility_timeout_seconds: 45 } }
      - run: terraform apply
hints:
  - The trigger should fire when the queue is a different queue, and not when it is the same one with other settings.
  - Which of the queue's attributes changes only then?
  - Write `replace_triggered_by = [aws_sqs_queue.jobs.url]`, and set the timeout.
predictions:
  in-place:
    prompt: You raise `visibility_timeout_seconds`, which updates the queue in place. What happens to the worker?
    steps:
      - { edit: main.tf, from: '= 30', to: '= 300' }
      - run: terraform plan
    options:
      - text: It is replaced
        correct: true
        when: { actions: { aws_instance.worker: replace, aws_sqs_queue.jobs: update } }
        why: Any update of the target fires the trigger.
      - text: Nothing, as the queue is not replaced
        when: { actions: { aws_instance.worker: no-op } }
        why: The name suggests so. But "replace" is what happens to the worker, not what it waits for.
walkthrough:
  - { edit: main.tf, from: '= 30', to: '= 300' }
  - {
      cell: plan,
      expect:
        { prints: [will be replaced due to changes in replace_triggered_by], omits: [forces replacement] },
    }
