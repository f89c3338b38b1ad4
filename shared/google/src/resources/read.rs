//! Reading one resource, or many.

use std::collections::HashMap;

use async_trait::async_trait;
use driftwarden_engine::{CloudError, Compact, Listed, Reader, Target};
use driftwarden_model::kind::{Kind, iam::IAM};
use futures::{StreamExt, stream};
use serde_json::{Value, json};

use super::{Resources, iam, listing::Listing, resource, with_constants};
use crate::client::Failure;

/// How many calls one `read_many` has in flight.
const CONCURRENCY: usize = 8;

impl Resources {
    fn needs_policy(&self, target: &Target) -> bool {
        self.kind(target).is_ok_and(|kind| iam::read_call(kind, target).is_some())
    }

    /// A policy that cannot be read is an error: left out, it would read as every binding having been removed.
    async fn with_policy(&self, target: &Target, mut document: Value) -> Result<Value, CloudError> {
        if let Some(call) = iam::read_call(self.kind(target)?, target) {
            document[IAM] = Value::Object(self.client.read(&call).await?);
        }
        Ok(document)
    }

    async fn policy_alone(&self, kind: &Kind, target: &Target) -> Result<Option<Value>, CloudError> {
        let Some(call) = iam::read_call(kind, target) else { return Ok(Some(json!({}))) };
        match self.client.read(&call).await {
            Ok(policy) => Ok(Some(json!({IAM: Value::Object(policy)}))),
            Err(Failure::NotFound(_)) => Ok(None),
            Err(failure) => Err(failure.into()),
        }
    }
}

#[async_trait]
impl Reader for Resources {
    async fn read(&self, target: &Target) -> Result<Option<Value>, CloudError> {
        let kind = self.kind(target)?;
        let read = &kind.api().read;
        if read.policy_only {
            return self.policy_alone(kind, target).await;
        }
        let call = with_constants(resource(kind, &target.name), &read.constants);
        let document = match self.client.read(&call).await {
            Ok(Value::Object(fields)) if !fields.is_empty() => Value::from(fields),
            Ok(_) => return Err(CloudError::Refused(format!("{call} gave no resource; check --google-endpoint"))),
            Err(Failure::NotFound(_)) => return Ok(None),
            Err(failure) => return Err(failure.into()),
        };
        if kind.is_gone(&document) {
            return Ok(None);
        }
        self.with_policy(target, document).await.map(Some)
    }

    async fn read_many(&self, targets: &[Target]) -> Vec<Result<Option<Compact>, CloudError>> {
        let listings = self.listings(targets);
        let lists: Vec<_> = listings.iter().map(|listing| listing.read(&self.client)).collect();
        let mut listed: HashMap<_, _> =
            stream::iter(lists).buffer_unordered(CONCURRENCY).flat_map(stream::iter).collect().await;
        // A list can lack a resource that exists, so only a GET shows that one is gone.
        let answer = |(index, target)| {
            let listed = listed.remove(&index);
            async move {
                let document = match listed {
                    // A list holds no IAM policies.
                    Some(answer) if self.needs_policy(target) => {
                        Some(self.with_policy(target, answer?.unpack()?).await?)
                    }
                    Some(answer) => return answer.map(Some),
                    None => self.read(target).await?,
                };
                Ok(document.as_ref().map(Compact::from))
            }
        };
        let answers: Vec<_> = targets.iter().enumerate().map(answer).collect();
        stream::iter(answers).buffered(CONCURRENCY).collect().await
    }

    fn calls_needed(&self, targets: &[Target]) -> usize {
        targets.len() + targets.iter().filter(|target| self.needs_policy(target)).count()
            - self.listings(targets).iter().map(Listing::calls_saved).sum::<usize>()
    }

    async fn list(&self, kind: &str, project: &str) -> Result<Listed, CloudError> {
        let unknown = || CloudError::Refused(format!("the catalogue has no kind {kind}"));
        self.discover(self.catalogue.get(kind).ok_or_else(unknown)?, project).await
    }
}
