<?xml version="1.0"?>
<!-- A slow line abreast that closes the review, with one round on your bearing: take any gap beside it. -->
<bulletml>
  <action label="top">
    <wait>70</wait>
    <actionRef label="fan"><param>8+12*$rank</param></actionRef>
  </action>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="fan">
    <fire><direction type="aim">-6.5*($1-$1%1)</direction><speed>1.4</speed><bullet label="round"/></fire>
    <repeat><times>2*($1-$1%1)</times><action>
      <fire><direction type="sequence">6.5</direction><speed>1.4</speed><bullet label="round"/></fire>
    </action></repeat>
  </action>
</bulletml>
