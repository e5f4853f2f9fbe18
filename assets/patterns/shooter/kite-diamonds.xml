<?xml version="1.0"?>
<!-- Kites unfold and glide at you with their tails behind them: go round each, through the thin rings. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="launch"><param>-30</param></actionRef>
      <actionRef label="launch"><param>30</param></actionRef>
      <actionRef label="launch"><param>0</param></actionRef>
    </action></repeat>
  </action>
  <action label="topBreeze">
    <repeat><times>4</times><action>
      <actionRef label="offsetRing"><param>24+14*$rank</param></actionRef>
      <wait>78</wait>
    </action></repeat>
  </action>
  <action label="launch">
    <fire><direction type="aim">$1</direction><speed>2.4</speed><bulletRef label="orbKite"/></fire>
    <wait>59-18*$rank</wait>
  </action>
  <bullet label="orbKite"><action>
    <changeSpeed><speed>0</speed><term>36</term></changeSpeed>
    <wait>36</wait>
    <changeDirection><direction type="aim">0</direction><term>1</term></changeDirection>
    <wait>2</wait>
    <actionRef label="spar"><param>0</param><param>1.6</param></actionRef>
    <actionRef label="spar"><param>180</param><param>2.2</param></actionRef>
    <actionRef label="spar"><param>39.8</param><param>1</param></actionRef>
    <actionRef label="spar"><param>-39.8</param><param>1</param></actionRef>
    <actionRef label="spar"><param>90</param><param>1.3</param></actionRef>
    <actionRef label="spar"><param>-90</param><param>1.3</param></actionRef>
    <actionRef label="spar"><param>149.4</param><param>1.28</param></actionRef>
    <actionRef label="spar"><param>-149.4</param><param>1.28</param></actionRef>
    <actionRef label="spar"><param>180</param><param>3.1</param></actionRef>
    <actionRef label="spar"><param>180</param><param>4</param></actionRef>
    <vanish/>
  </action></bullet>
  <action label="spar">
    <fire>
      <direction type="relative">$1</direction><speed>$2</speed>
      <bulletRef label="starSail"><param>$1</param></bulletRef>
    </fire>
  </action>
  <bullet label="starSail"><action>
    <changeSpeed><speed>0</speed><term>24</term></changeSpeed>
    <wait>25</wait>
    <changeDirection><direction type="relative">-$1</direction><term>1</term></changeDirection>
    <changeSpeed><speed>2.1</speed><term>24</term></changeSpeed>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="offsetRing">
    <fire><direction type="aim">180/($1-$1%1)</direction><speed>1.25</speed><bullet label="round"/></fire>
    <repeat><times>$1-1</times><action>
      <fire><direction type="sequence">360/($1-$1%1)</direction><speed>1.25</speed><bullet label="round"/></fire>
    </action></repeat>
  </action>
</bulletml>
